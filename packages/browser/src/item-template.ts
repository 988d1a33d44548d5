// How a page's script draws an item from a record of JSON, as far as the items that it has drawn show it.
// Whatever they leave open is not guessed: the record then has no item, and the page needs the browser.

type Scalar = string | number | boolean | null | undefined;
/** A record's values by their paths, and its place in the list. */
type Row = ReadonlyMap<string, Scalar>;
/** Undefined if it cannot tell. */
type Writer = (row: Row) => string | undefined;

/** Draws a record at a place in the list. */
export type Draw = (record: object, at: number) => string | undefined;

/** Fewer items than this may agree by chance. */
const MIN_ITEMS = 3;
/** Bounds the search for one text's parts. */
const MAX_TRIES = 20_000;
const POSITIONS = ['#0', '#1'];
/** A text, or the value of an attribute. Serialized HTML has no other `<` or `"` there. */
const SLOT = /(?<=>)[^<]+|(?<==")[^"]*(?=")/g;

const inText = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('\u00a0', '&nbsp;');
const ofNumber = (write: (value: number) => string) => (value: Scalar) =>
  typeof value === 'number' ? inText(write(value)) : undefined;
const localized = ['en', 'de', 'fr'].flatMap((locale) =>
  [{}, { minimumFractionDigits: 2, maximumFractionDigits: 2 }].map(
    (options) => new Intl.NumberFormat(locale, options).format,
  ),
);
const AMOUNTS = [
  (value: number) => value.toFixed(2),
  (value: number) => value.toFixed(2).replace('.', ','),
  ...localized,
];
const FORMATS: readonly ((value: Scalar) => string | undefined)[] = [
  (value) => (value == null ? undefined : inText(String(value)).replaceAll('"', '\0')),
  (value) => (typeof value === 'string' && !/\p{Cs}/u.test(value) ? encodeURIComponent(value) : undefined),
  ofNumber((value) => value.toFixed(1)),
  ...AMOUNTS.flatMap((write) => [ofNumber(write), ofNumber((cents) => write(cents / 100))]),
];

function rowOf(record: object, at: number): Row {
  const row = new Map<string, Scalar>(POSITIONS.map((name, first) => [name, at + first]));
  const pending: [string, unknown][] = Object.entries(record);
  for (const [path, value] of pending) {
    const isTexts = Array.isArray(value) && value.every((item) => typeof item !== 'object');
    if (typeof value !== 'object' || value === null) row.set(path, value as Scalar);
    else if (isTexts) row.set(path, value.join(', '));
    else for (const [key, inner] of Object.entries(value)) pending.push([`${path}.${key}`, inner]);
  }
  return row;
}

/** Writers that no sample tells apart must agree. */
function agreeing(writers: readonly Writer[]): Writer {
  return (row) => {
    const texts = new Set(writers.map((write) => write(row)));
    return texts.size === 1 ? [...texts][0] : undefined;
  };
}

const valuesOf = (rows: readonly Row[], path: string) => new Set(rows.map((row) => row.get(path)));

/** By a value that has few choices, as `inStock` gives "In stock" or "Sold out". */
function lookedUp(rows: readonly Row[], texts: readonly string[], paths: readonly string[]): Writer | undefined {
  if (new Set(texts).size === 1) return () => texts[0];
  const tables = paths.flatMap((path) => {
    const table = new Map(rows.map((row, nth) => [row.get(path), texts[nth]]));
    const holds =
      MIN_ITEMS * table.size <= rows.length && rows.every((row, nth) => table.get(row.get(path)) === texts[nth]);
    return holds ? { path, table } : [];
  });
  // One with more choices than are needed fits by chance.
  const fewest = tables.filter(({ table }) => tables.every((other) => other.table.size >= table.size));
  return fewest.length > 0
    ? agreeing(
        fewest.map(
          ({ path, table }) =>
            (row) =>
              table.get(row.get(path)),
        ),
      )
    : undefined;
}

interface Part {
  readonly paths: string[];
  readonly samples: readonly string[];
  readonly writers: Writer[];
}

/** Each way to write a value that varies, the longest first. */
function partsOf(rows: readonly Row[], paths: readonly string[], firstTexts: string): Part[] {
  const parts = new Map<string, Part>();
  for (const path of paths.filter((each) => valuesOf(rows, each).size > 1)) {
    for (const format of FORMATS) {
      if (!firstTexts.includes(format(rows[0].get(path)) ?? '<')) continue;
      const samples = rows.map((row) => format(row.get(path)));
      if (!samples.every((sample) => sample !== undefined)) continue;
      const key = JSON.stringify(samples);
      const part = parts.get(key) ?? { paths: [], samples, writers: [] };
      part.paths.push(path);
      part.writers.push((row) => format(row.get(path)));
      parts.set(key, part);
    }
  }
  return [...parts].sort(([a], [b]) => b.length - a.length).map(([, part]) => part);
}

/** The texts as values and fixed characters, from left to right. */
function spelled(texts: readonly string[], parts: readonly Part[]): (Part | string)[] | undefined {
  let tries = 0;
  function from(at: readonly number[], depth: number): (Part | string)[] | undefined {
    if (at.every((offset, nth) => offset === texts[nth].length)) return [];
    if (++tries > MAX_TRIES || depth > 1000) return undefined;
    const fixed = texts[0].slice(at[0], at[0] + 1);
    for (const part of fixed ? [...parts, fixed] : parts) {
      const sampleOf = (nth: number) => (typeof part === 'string' ? part : part.samples[nth]);
      if (!texts.every((text, nth) => text.startsWith(sampleOf(nth), at[nth]))) continue;
      const rest = from(
        at.map((offset, nth) => offset + sampleOf(nth).length),
        depth + 1,
      );
      if (rest) return [part, ...rest];
    }
    return undefined;
  }
  return from(
    texts.map(() => 0),
    0,
  );
}

/** Of items that have the same tags. Adds the paths whose values they show to `shown`. */
function writerOfLike(
  rows: readonly Row[],
  items: readonly string[],
  paths: readonly string[],
  shown: Set<string>,
): Writer | undefined {
  // A quotation mark is escaped only in an attribute.
  const slots = items.map((item) => (item.match(SLOT) ?? []).map((text) => text.replace(/"|&quot;/g, '\0')));
  const parts = partsOf(rows, paths, slots[0].join());
  const writers: Writer[] = [];
  for (const nth of slots[0].keys()) {
    const texts = slots.map((each) => each[nth]);
    const spelling = new Set(texts).size > 1 ? spelled(texts, parts) : undefined;
    for (const part of spelling ?? []) for (const path of typeof part === 'string' ? [] : part.paths) shown.add(path);
    const write: Writer = (row) => {
      const written = (spelling ?? []).map((part) => (typeof part === 'string' ? part : agreeing(part.writers)(row)));
      return written.includes(undefined) ? undefined : written.join('');
    };
    const writer = spelling ? write : lookedUp(rows, texts, paths);
    if (!writer) return undefined;
    writers.push(writer);
  }
  return (row) => {
    const texts = writers.map((write) => write(row));
    let nth = 0;
    const fill = (_: string, at: number) =>
      texts[nth++]?.replaceAll('\0', items[0][at - 1] === '"' ? '&quot;' : '"') ?? '';
    return texts.includes(undefined) ? undefined : items[0].replace(SLOT, fill);
  };
}

/** Scripts branch on these. */
const sortOf = (value: Scalar) =>
  typeof value === 'number' ? Math.sign(value) : typeof value === 'string' && value ? 'text' : value;

/** Whether a value is so like those of the samples that the script would draw it as it drew them. Past their range may lie a threshold. */
function usualFor(rows: readonly Row[], path: string, isShown: boolean): (value: Scalar) => boolean {
  const values = valuesOf(rows, path);
  const sorts = new Set([...values].map(sortOf));
  const numbers = [...values].filter((value) => typeof value === 'number').sort((a, b) => a - b);
  const longest = [...values].reduce((most: number, value) => Math.max(most, String(value).length), 0);
  const isFree = POSITIONS.includes(path) || /(^|[._])id$|[a-z]I[dD]$/.test(path);
  return (value) => {
    if (values.has(value)) return true;
    if (!sorts.has(sortOf(value)) || (!isShown && 2 * values.size <= rows.length)) return false;
    if (isFree) return true;
    if (typeof value === 'number') return value > numbers[0] && value < numbers[numbers.length - 1];
    return !isShown || String(value).length <= longest;
  };
}

/** `items` are the HTML of the `records`, one for one. If they do not follow from those alone, there is no template. */
export function templateOf(records: readonly object[], items: readonly string[]): Draw | undefined {
  if (records.length !== items.length || items.length < MIN_ITEMS) return undefined;
  const rows = records.map(rowOf);
  const paths = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  const forms = items.map((item) => item.replace(SLOT, '\0'));
  const formOf = lookedUp(rows, forms, paths);
  const [shown, writers] = [new Set<string>(), new Map<string | undefined, Writer | undefined>()];
  for (const form of new Set(forms)) {
    const isLike = (_: unknown, nth: number) => forms[nth] === form;
    const like = rows.filter(isLike);
    writers.set(form, like.length < MIN_ITEMS ? undefined : writerOfLike(like, items.filter(isLike), paths, shown));
  }
  if (!formOf || [...writers.values()].includes(undefined) || [...shown].every((path) => POSITIONS.includes(path)))
    return undefined;
  const usual = new Map(paths.map((path) => [path, usualFor(rows, path, shown.has(path))]));
  return (record, at) => {
    const row = rowOf(record, at);
    const isUsual = [...new Set([...paths, ...row.keys()])].every((path) => usual.get(path)?.(row.get(path)));
    return isUsual ? writers.get(formOf(row))?.(row) : undefined;
  };
}
