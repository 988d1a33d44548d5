// What each column of a table is for, by its values and, where it helps, its name.
import { type Column, columnOf } from '@ternary/values';

/** A row's values by column. One that is missing, null or empty says nothing. */
export type Row = Readonly<Record<string, string | null | undefined>>;

export interface Roles {
  /** What the thing is called. */
  readonly name: string | undefined;
  readonly price: { readonly name: string; readonly column: Column } | undefined;
  /** Model numbers, GTINs and the like. */
  readonly codes: readonly string[];
  /** Short texts, such as a brand, a colour or a year. */
  readonly details: readonly string[];
  readonly prose: readonly string[];
}

const SAMPLE_ROWS = 500;
/** A column whose texts have more words than this on average is prose. */
const MAX_NAME_WORDS = 24;
const NAME = /(^|[\s._-])(name|title|titel|titre|nom|nombre|product|item|bezeichnung)$/i;
const PRICE = /price|preis|prix|precio|prezzo|cost|amount/i;
/** Each shop has its own, and they change. */
const PASSING =
  /(^|[\s._-])(old|was|list|stock|availability|rating|reviews?|review_count|source|status|table|in_doubt|last_seen|currency|shipping|delivery)($|[\s._-])/i;
const ADDRESS = /^(https?:)?\/\/|^[./]*\/\S+$|^\S+\.(html?|jpe?g|png|webp|gif|svg)$/i;

const shareOf = (values: readonly string[], test: (value: string) => boolean) =>
  values.filter(test).length / values.length;

export function rolesOf(rows: readonly Row[]): Roles {
  const sample = rows.filter((_, nth) => nth % Math.ceil(rows.length / SAMPLE_ROWS) === 0);
  const columns = [...new Set(sample.flatMap(Object.keys))].flatMap((name) => {
    const values = sample.flatMap((row) => row[name]?.trim() || []);
    if (values.length === 0 || PASSING.test(name) || shareOf(values, (value) => ADDRESS.test(value)) > 0.5) return [];
    const words = values.reduce((sum, value) => sum + value.split(/\s+/).length, 0) / values.length;
    return { name, values, words, fill: values.length / sample.length, variety: new Set(values).size / values.length };
  });
  const amounts = columns.flatMap(({ name, values, words }) => {
    const isNamed = PRICE.test(name) && words < 6;
    const column = words < 6 ? columnOf(values, { forPrograms: true, ...(isNamed && { type: 'money' }) }) : undefined;
    return column?.type === 'money' ? { name, column, isNamed } : [];
  });
  const price = amounts.find(({ isNamed }) => isNamed) ?? amounts[0];
  const rest = columns.filter(({ name }) => !amounts.some((amount) => amount.name === name));
  const codes = rest.filter(
    ({ values, words, variety }) => words < 2.5 && variety > 0.6 && shareOf(values, isCodeLike) > 0.6,
  );
  const texts = rest.filter((column) => !codes.includes(column));
  const worthOf = ({ name, values, words, fill, variety }: (typeof texts)[number]) =>
    (NAME.test(name) ? 2 : 0) +
    fill * variety * shareOf(values, (value) => /\p{L}{2}/u.test(value)) -
    Number(words > MAX_NAME_WORDS);
  // Of columns that are about as good, a table has its name first.
  const name = texts.reduce<(typeof texts)[number] | undefined>(
    (best, each) => (!best || worthOf(each) > worthOf(best) + 0.15 ? each : best),
    undefined,
  );
  const others = texts.filter((column) => column !== name);
  const isProse = (column: (typeof texts)[number]) => column.words > 12 || /descr|summary|body|text/i.test(column.name);
  return {
    name: (name ?? codes[0])?.name,
    price,
    codes: codes.map((column) => column.name),
    details: others.flatMap((column) => (isProse(column) ? [] : column.name)),
    prose: others.flatMap((column) => (isProse(column) ? column.name : [])),
  };
}

function isCodeLike(value: string): boolean {
  return (
    /\d/.test(value) && value.length >= 4 && !/^\d+[.,]\d+$|^\d{4}-\d\d-\d\d|^[\d.,]+ \S+$|^(19|20)\d\d$/.test(value)
  );
}

/** The column that says what each row is called, as `match` reads the table. */
export function nameColumnOf(rows: readonly Row[]): string | undefined {
  return rolesOf(rows).name;
}
