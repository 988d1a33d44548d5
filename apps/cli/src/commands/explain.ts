import type { SourcedPage } from '@ternary/pipeline';
import { type Explanation, explain } from '@ternary/wrapper';
import { CliError } from '../failure.js';
import { type LimitFlags, pageLimits } from '../flags.js';
import { addresser } from '../input/base-url.js';
import { locateAll } from '../input/locations.js';
import { readPages } from '../input/read-pages.js';
import { drawFields, drawRegex, drawTree } from '../output/explanation.js';
import { print } from '../output/print.js';
import { about, tellWarnings, widthOf } from '../terminal/messages.js';
import { worded } from '../terminal/option-flags.js';
import { safeJson } from '../terminal/safe-text.js';
import { readWrapper } from '../wrapper-file.js';

interface ExplainFlags extends LimitFlags {
  field?: string;
  format: 'text' | 'json';
  tree?: boolean;
  regex?: boolean;
  depth: number;
  baseUrl?: string;
}

async function pagesAt(args: readonly string[], flags: ExplainFlags): Promise<SourcedPage[]> {
  const { locations, warnings } = locateAll(args);
  tellWarnings(warnings);
  if (flags.tree || flags.regex) {
    if (locations.length < 2)
      throw new CliError('usage', '--tree and --regex compare pages. Give two or more of one kind.');
  } else if (locations.length > 1) {
    throw new CliError(
      'usage',
      `Rules are explained on one page, and these are ${locations.length}. Name one, or add --tree or --regex.`,
    );
  }
  const pages: SourcedPage[] = [];
  for await (const arrival of readPages(locations.map(addresser(args, flags.baseUrl)), flags)) {
    if (arrival.type !== 'page') throw new CliError('failed', about(arrival.source, worded(arrival)));
    pages.push(arrival.page);
  }
  return pages;
}

export async function runExplain(wrapperPath: string, args: readonly string[], flags: ExplainFlags): Promise<void> {
  const wrapper = await readWrapper(wrapperPath);
  const pages = await pagesAt(args, flags);
  const subject = pages.length > 1 ? { templateOf: pages } : { page: pages.at(0) };
  const explanation = explain(wrapper, { ...pageLimits(flags), field: flags.field, ...subject });
  if (flags.format === 'text') return print(`${draw(explanation, flags).join('\n')}\n`);
  const { template } = explanation;
  const asked = template && { tree: flags.tree && template.tree, regex: flags.regex && template.regex };
  return print(`${safeJson({ ...explanation, template: asked })}\n`);
}

function draw(explanation: Explanation, { tree, regex, depth }: ExplainFlags): string[] {
  const width = widthOf(process.stdout);
  const { template } = explanation;
  if (!template) return drawFields(explanation, width);
  return [
    ...(tree ? drawTree(template, depth, width) : []),
    ...(tree && regex ? [''] : []),
    ...(regex ? drawRegex(template, width) : []),
  ];
}
