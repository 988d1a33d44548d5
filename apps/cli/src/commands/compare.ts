import { compare, comparisonAsTable } from '@ternary/pipeline';
import { durationOf } from '@ternary/pipeline/internal';
import { CliError } from '../failure.js';
import type { DbFlags, Format } from '../flags.js';
import { placeCalled, withStore } from '../input/database.js';
import { drawComparison } from '../output/comparison.js';
import { deliver } from '../output/deliver.js';
import { encoded } from '../output/encoders.js';
import { targetOf } from '../output/export-target.js';
import { printLines } from '../output/print.js';
import { count, tell, tellWarnings, widthOf } from '../terminal/messages.js';

interface CompareFlags extends DbFlags {
  rates?: Record<string, number>;
  maxAge: string;
  out?: string;
  format?: Format;
}

export async function runCompare(names: readonly string[], flags: CompareFlags): Promise<void> {
  const [target, maxAgeMs] = [targetOf(flags.out, flags.format), durationOf(flags.maxAge, 'maxAge')];
  const { format } = target;
  if (target.kind === 'folder' || format === 'warc' || format === 'markdown')
    throw new CliError('usage', 'A comparison is one table. Name a file, as in -o prices.csv.');
  const comparison = await withStore(flags.db, false, async (store) => {
    const shops = await Promise.all(names.map((name) => placeCalled(store, name)));
    return compare(store, { shops, rates: flags.rates, maxAgeMs });
  });
  const path = target.kind === 'file' ? target.path : undefined;
  if (format === 'table') await printLines(drawComparison(comparison, widthOf(process.stdout)));
  else await deliver(encoded([comparisonAsTable(comparison)], format, path), target);

  const { shops, products } = comparison;
  const shared = products.filter(({ offers }) => offers.length > 1).length.toLocaleString('en');
  tell(`${count(products.length, 'product')} in ${count(shops.length, 'shop')}, ${shared} of them in more than one.`);
  const unranked = products.filter(({ needsRates }) => needsRates);
  const codes = new Set(
    unranked.flatMap(({ offers }) => offers.flatMap(({ price }) => (price ? (price.currency ?? 'none') : []))),
  );
  if (unranked.length > 0)
    tellWarnings([
      `The prices of ${count(unranked.length, 'product')} are in different currencies, and were not ranked. Give --rates for ${[...codes].join(', ')}.`,
    ]);
  if (path !== undefined) tell(`Wrote the comparison to ${path}.`);
}
