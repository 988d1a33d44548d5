// Another size, capacity, colour or pack count is another product.
import { amountAs, measureOf } from '@ternary/values';

/** For each respect in which a row says which variant it is, its values. */
export type Variant = ReadonlyMap<string, readonly (string | number)[]>;

const DIMENSIONS = { weight: 'g', length: 'mm', capacity: 'ml', memory: 'MB', power: 'W', battery: 'mAh' };
const MEASURE =
  /(?<![\p{L}\d.,])(\d+(?:[.,]\d+)?)(?:((?: ?[x×] ?\d+(?:[.,]\d+)?){1,2}))?[ -]?(fl\.? ?oz|"|″|\p{L}+)(?![\p{L}\d])/gu;
const PACK =
  /(?<![\p{L}\d.,])(?:(\d{1,4})[ -]?(?:pack|pk|pcs?|pieces?|count|ct|stück|stk|er[ -](?:pack|set)|pièces|unidades|pezzi)(?!\p{L})|(?:pack|set|box|case|lot|packung) (?:of|de|mit|à) (\d{1,4})|(\d{1,3}) ?[x×] (?=\p{L}|\d+(?:[.,]\d+)? ?(?:ml|cl|l|g|kg|oz)\b)|(twin[ -]?pack|pair of))/u;
const SIZE =
  /(?:size|gr(?:öße|\.)|taille|talla):? (\w{1,4}(?:[.,]5)?)\b|(?<![\p{L}\d'’.-])(x{1,3}[sl]|[2-5]xl|small|medium|large)(?![\p{L}\d-])|[,(/–-] ?([sml])\)?$/u;
/** `W32`, `L34`, `UK 8`. */
const SCALED = /(?<![\p{L}\d-])(?:([wl])([2-5]\d)|(uk|us|eu) ?(\d\d?(?:[.,]5)?))(?![\p{L}\d-])/gu;
/** `90 tablets`. */
const COUNTED = /(?<![\p{L}\d.,-])(\d{1,4}) (\p{L}{3,}s)(?!\p{L})/gu;
const WEARERS =
  /(?<!\p{L})(?:(mens?|men's|herren|homme)|(womens?|women's|ladies|damen|femme)|(boys?)|(girls?))(?!\p{L})/gu;
const CELL = /(?<!\p{L})a{2,4}(?!\p{L})/u;
const COLOURS = new Map(
  [
    'black schwarz noir noire negro nero zwart',
    'white weiß weiss blanc blanche blanco bianco wit',
    'red rot rouge rojo rosso rood',
    'blue blau bleu bleue azul blu blauw navy',
    'green grün vert verte verde groen',
    'yellow gelb jaune amarillo giallo geel',
    'grey gray grau gris grigio grijs graphite silver silber argent',
    'pink rosa',
    'purple violet lila',
    'orange',
    'brown braun marron bruin',
    'cream beige ivory bisque',
    'teal turquoise',
    'burgundy maroon bordeaux',
    'khaki',
    'cyan',
    'magenta',
  ].flatMap((line) => line.split(' ').map((word) => [word, line.split(' ')[0]] as const)),
);
/** Shops round when they convert, as 450 g for 1 lb. */
const TOLERANCE = 0.025;

const units = new Map<string, readonly [respect: string, factor: number] | undefined>();

function unitOf(written: string): readonly [string, number] | undefined {
  if (!units.has(written) && written.length <= 12) {
    const measure = measureOf(`1 ${/^[kmgt]b$/.test(written) ? written.toUpperCase() : written}`);
    const amounts = Object.entries(DIMENSIONS).map(
      ([respect, unit]) => [respect, (measure && amountAs(measure, unit)) ?? 0] as const,
    );
    if (units.size > 10_000) units.clear();
    units.set(
      written,
      amounts.find(([, factor]) => factor > 0),
    );
  }
  return units.get(written);
}

const numberOf = (text: string) => Number(text.replace(/(?<!^0),(?=\d{3})/, '').replace(',', '.'));

/** A text in lower case with its weights and capacities in one unit each, so that `0.9 l` and `900ml` are the same words. */
export function inCommonUnits(text: string): string {
  return text.replace(MEASURE, (whole, first, more, written) => {
    const [respect, factor = 0] = unitOf(written) ?? [];
    if (more || (respect !== 'weight' && respect !== 'capacity') || factor === 1) return whole;
    return `${Number((numberOf(first) * factor).toPrecision(3))} ${DIMENSIONS[respect]}`;
  });
}

/** From a text in lower case. */
export function variantOf(text: string, words: readonly string[]): Variant {
  const variant = new Map<string, (string | number)[]>();
  const add = (respect: string, value: string | number) =>
    variant.get(respect)?.push(value) ?? variant.set(respect, [value]);
  const [, ...counts] = PACK.exec(text) ?? [];
  const count = counts.find(Boolean);
  if (count) add('pack count', Number(count) || 2);
  for (const [, first, more = '', written] of text.matchAll(MEASURE)) {
    const [respect, factor = 0] = unitOf(written) ?? [];
    const amounts = [first, ...more.split(/[x×]/).slice(1)].map(numberOf);
    // `6 x 330 ml` counts bottles, and `30 x 40 cm` does not.
    const isPack = amounts.length === 2 && respect !== 'length';
    if (respect && isPack && !count) add('pack count', amounts[0]);
    for (const amount of respect ? amounts.slice(Number(isPack)) : []) add(respect as string, amount * factor);
  }
  const size = SIZE.exec(text)?.slice(1).find(Boolean);
  if (size) add('size', size.replace(/^(s)mall|^(m)edium|^(l)arge/, '$1$2$3'));
  for (const [, leg, inches, country, size] of text.matchAll(SCALED))
    add(leg ? (leg === 'w' ? 'waist' : 'leg') : `${country.toUpperCase()} size`, (inches ?? size).replace(',', '.'));
  for (const [, count, things] of text.matchAll(COUNTED)) if (!unitOf(things)) add(`number of ${things}`, count);
  for (const [, ...groups] of text.matchAll(WEARERS)) add('wearer', String(groups.findIndex(Boolean)));
  for (const cell of CELL.exec(text) ?? []) add('battery size', cell);
  for (const word of words) if (COLOURS.has(word)) add('colour', COLOURS.get(word) as string);
  return variant;
}

const isSame = (one: string | number, other: string | number) =>
  one === other || (typeof one === 'number' && typeof other === 'number' && Math.abs(one - other) < TOLERANCE * one);

/** The respects in which both rows say what they are, and each has a value that the other lacks. A row that names no pack is one piece. */
export function conflictsOf(one: Variant, other: Variant): string[] {
  const conflicts: string[] = [];
  for (const [respect, ours] of one) {
    const theirs = other.get(respect);
    const lacks = (some: typeof ours, all: typeof ours) =>
      some.some((value) => !all.some((each) => isSame(value, each)));
    if (theirs && lacks(ours, theirs) && lacks(theirs, ours)) conflicts.push(respect);
  }
  return conflicts;
}

/** Whether just one of the rows is a pack of several. */
export function isPackOfOne(one: Variant, other: Variant): boolean {
  const [ours, theirs] = [one, other].map((variant) => Number(variant.get('pack count')?.[0] ?? 1));
  return ours !== theirs && Math.min(ours, theirs) === 1;
}
