// What a watch or a diff is to tell of.
import type { SearchDocument } from '@ternary/search';
import { type Money, mayBeOneCurrency, priceOf, pricesIn } from '@ternary/values';
import { fieldValueOf } from '../indexing/field-value.js';
import { quantityOf } from '../indexing/measures.js';
import { OperationError } from '../operations/errors.js';
import { type Cells, priceIn, type Roles, stockIn, textIn } from './cells.js';

export type Condition =
  | { readonly kind: 'added' | 'removed' | 'back-in-stock' | 'sold-out' }
  | { readonly kind: 'changed'; readonly fields?: readonly string[] }
  | { readonly kind: 'fell'; readonly share: number }
  | { readonly kind: 'below'; readonly amount: number; readonly currency: string | null }
  | { readonly kind: 'undercut'; readonly shop: string }
  | { readonly kind: 'query'; readonly query: string };

export interface RowChange {
  readonly before?: Cells;
  readonly after?: Cells;
  /** The row when it last had a price, if it had none just before. */
  readonly lastPriced?: Cells;
  /** Those that differ, if it has both. */
  readonly fields: readonly string[];
}

export const CONDITIONS =
  'changed, changed:FIELDS, fell, fell:10%, below:40, back-in-stock, sold-out, added, removed, undercut:MY-SHOP or query:QUERY';

export function parseCondition(text: string): Condition {
  const [, word = '', rest = ''] = /^\s*([a-z]+(?:[ _-](?:in|stock|out))*)\s*[:= ]?\s*(.*?)\s*$/is.exec(text) ?? [];
  const kind = word.toLowerCase().replace(/[ _]/g, '-');
  const share =
    Number(/^(?:by )?(\d+(?:[.,]\d+)?) ?%$/.exec(rest)?.[1].replace(',', '.') ?? (rest ? Number.NaN : 0)) / 100;
  const price = kind === 'below' ? priceOf(rest, { lang: 'en' }) : undefined;
  if (!rest && (kind === 'added' || kind === 'removed' || kind === 'back-in-stock' || kind === 'sold-out'))
    return { kind };
  if (kind === 'changed') return { kind, fields: rest ? rest.split(/\s*,\s*/) : undefined };
  if (kind === 'fell' && share < 1) return { kind, share };
  if (kind === 'below' && price?.amount) return { kind, amount: price.amount, currency: price.currency };
  if (kind === 'undercut' && rest) return { kind, shop: rest };
  if (kind === 'query' && rest) return { kind, query: rest };
  throw new OperationError('invalid-request', `"${text}" is no condition. Give ${CONDITIONS}.`, 'when');
}

/** Which of these rows a query finds in full. */
async function found(query: string, rows: readonly (Cells | undefined)[], roles: Roles): Promise<boolean[]> {
  const { SearchIndex } = await import('@ternary/search');
  const add = rows.flatMap((cells, nth): SearchDocument[] => {
    if (!cells) return [];
    const fields = Object.fromEntries(
      Object.entries(cells).flatMap(([column, { text, value } = { text: null }]) =>
        text === null ? [] : [[column, fieldValueOf(text, value)]],
      ),
    );
    const stock = stockIn(cells, roles);
    const tags = stock && { [`${roles.availability}_status`]: stock };
    const aliases = Object.entries(roles).filter(
      ([role, column = '']) => Object.hasOwn(fields, column) && !Object.hasOwn(cells, role),
    );
    return [{ id: String(nth), title: textIn(cells, roles.name), fields, tags, aliases: Object.fromEntries(aliases) }];
  });
  const index = new SearchIndex();
  await index.update({ add });
  const { hits } = await index.search(query, {
    limit: add.length,
    snippets: false,
    suggest: false,
    wordnet: false,
    quantityOf,
  });
  const ids = new Set(hits.flatMap(({ id, match }) => (match === 'full' ? id : [])));
  return rows.map((_, nth) => ids.has(String(nth)));
}

const isOfCurrency = ({ currency }: Money, asked: string | null) =>
  asked === null || mayBeOneCurrency(currency ?? asked, asked);

function holds(condition: Condition, { before, after, lastPriced = before, fields }: RowChange, roles: Roles): boolean {
  const [old, now] = [lastPriced, after].map((cells) => cells && priceIn(cells, roles));
  // A saving or a monthly rate is no fall from a whole price.
  const [wasWhole, isWhole] = [lastPriced, after].map(
    (cells) => pricesIn(textIn(cells ?? {}, roles.price) ?? '').length > 0,
  );
  const hasFallen = old && now && old.currency === now.currency && now.amount < old.amount && (isWhole || !wasWhole);
  const [was, is] = [before, after].map((cells) => cells && stockIn(cells, roles));
  switch (condition.kind) {
    case 'added':
      return !before;
    case 'removed':
      return !after;
    case 'changed':
      return fields.some(
        (field) =>
          condition.fields?.some(
            (name) => `${field}.`.startsWith(`${roles[name as keyof Roles] ?? name}.`) || field === name,
          ) ?? true,
      );
    case 'fell':
      return Boolean(hasFallen && old.amount - now.amount >= condition.share * old.amount - 1e-9);
    case 'below':
      return Boolean(
        now && (hasFallen || !old) && now.amount < condition.amount && isOfCurrency(now, condition.currency),
      );
    case 'back-in-stock':
      return was === 'OutOfStock' && is === 'InStock';
    case 'sold-out':
      return was === 'InStock' && is === 'OutOfStock';
    default:
      return false;
  }
}

/** For each change of one table, the kinds of the conditions that it meets. A query is met by a row that it did not find before. */
export async function conditionsMet(
  conditions: readonly Condition[],
  changes: readonly RowChange[],
  roles: Roles,
): Promise<Condition['kind'][][]> {
  const met = changes.map((change) =>
    conditions.flatMap((condition) => (holds(condition, change, roles) ? condition.kind : [])),
  );
  for (const condition of changes.length > 0 ? conditions : []) {
    const hits =
      condition.kind === 'query'
        ? await found(
            condition.query,
            changes.flatMap(({ before, after }) => [before, after]),
            roles,
          )
        : [];
    for (const [nth, kinds] of met.entries()) if (hits[2 * nth + 1] && !hits[2 * nth]) kinds.push('query');
  }
  return met.map((kinds) => [...new Set(kinds)]);
}

/** Why a condition can never be met on a table with these columns, if it cannot. */
export function whyNever(
  condition: Condition,
  roles: Roles,
  columns: readonly string[],
  prices: readonly Money[] = [],
): string | undefined {
  if (/^(fell|below|undercut)$/.test(condition.kind) && roles.price === undefined) return 'no column of prices';
  if (condition.kind === 'below' && prices.length > 0 && !prices.some((each) => isOfCurrency(each, condition.currency)))
    return `its prices in ${prices[0].currency}`;
  if (/stock|sold/.test(condition.kind) && roles.availability === undefined) return 'no column of stock';
  const isKnown = (name: string) =>
    roles[name as keyof Roles] !== undefined || columns.some((column) => `${column}.`.startsWith(`${name}.`));
  const unknown = condition.kind === 'changed' ? condition.fields?.find((name) => !isKnown(name)) : undefined;
  return unknown && `no column ${unknown}, but ${columns.join(', ')}`;
}
