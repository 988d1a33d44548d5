// A row, read once for all its comparisons.
import { codesIn, gtinOf } from './codes.js';
import type { Roles, Row } from './columns.js';
import { editionsIn, type Named } from './siblings.js';
import { setOf, type Terms, termOf, trigramsOf } from './terms.js';
import { inCommonUnits, type Variant, variantOf } from './variants.js';

/** What a thing is, a description says at its start. */
const MAX_LENGTH = { name: 300, prose: 400 };
const NONE: readonly string[] = [];
/** A shop's own number has a right check digit one time in ten, so a column must have this share of them. */
const GTIN_SHARE = 0.7;

export interface Thing extends Named {
  /** The words of its name, codes and details. */
  readonly label: Terms;
  /** The letters and digits of its name and codes, in which another's model number is sought. */
  readonly squashed: string;
  readonly codes: readonly string[];
  readonly gtins: readonly string[];
  readonly variant: Variant;
  /** The value of each of the table's codes and details, as letters and digits. */
  readonly values: readonly string[];
}

const plain = (text: string | null | undefined, length: number) =>
  (text ?? '').slice(0, length).normalize('NFKC').toLowerCase().replace(/[’`]/g, "'");
const withoutAccents = (text: string) =>
  /\P{ASCII}/u.test(text) ? text.normalize('NFD').replace(/[\u0300-\u036f]/g, '') : text;
/** Scripts with no spaces are cut into pairs of characters. */
const WORD =
  /(?=([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{2})).|\d+(?:[.,]\d+)*|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}])+/gu;
const wordsIn = (text: string): string[] =>
  /\P{ASCII}/u.test(text)
    ? Array.from(text.replace(/'s\b/g, 's').matchAll(WORD), ([word, pair]) => pair ?? word)
    : (text.replace(/'s\b/g, 's').match(/\d+(?:[.,]\d+)*|[a-z]+/g) ?? []);
const stemOf = (word: string) =>
  /^\d/.test(word) ? word.replace(',', '.').replace(/\.0+$/, '') : withoutAccents(word).replace(/(?<=...[^s])s$/, '');
const termsOf = (words: readonly string[]) => words.map((word) => termOf(stemOf(word)));
const squash = (text: string) => withoutAccents(text).replace(/[^\p{L}\p{N}]+/gu, '');
const orNone = (texts: readonly string[]) => (texts.length > 0 ? texts : NONE);

export function thingsOf(rows: readonly Row[], roles: Roles): Thing[] {
  const gtinColumns = roles.codes.filter((column) => {
    const values = rows.slice(0, 500).flatMap((row) => row[column] || []);
    return values.filter(gtinOf).length >= GTIN_SHARE * values.length;
  });
  const variantColumns = roles.details.filter((column) =>
    /colou?r|farbe|couleur|size|gr[öo]|capacity|volume|pack|variant/i.test(column),
  );
  // A catalogue has far fewer variants than rows.
  const variants = new Map<string, Variant>();
  const shared = (variant: Variant) => {
    const key = JSON.stringify([...variant]);
    if (!variants.has(key)) variants.set(key, variant);
    return variants.get(key) as Variant;
  };
  return rows.map((row) => {
    const read = (columns: readonly string[], length = MAX_LENGTH.name) =>
      columns.map((column) => plain(row[column], length));
    const name = roles.name === undefined ? '' : plain(row[roles.name], MAX_LENGTH.name);
    const [codes, details, prose] = [read(roles.codes), read(roles.details), read(roles.prose, MAX_LENGTH.prose)];
    const measured = inCommonUnits(name);
    const [nameWords, labelWords] = [wordsIn(measured), wordsIn([...codes, ...details.map(inCommonUnits)].join(' '))];
    const [words, label] = [termsOf(nameWords), termsOf(labelWords)];
    const described = [
      name,
      ...read(variantColumns).map((value, nth) =>
        /size/i.test(variantColumns[nth]) && !/ /.test(value) && value ? `size ${value}` : value,
      ),
    ].join(', ');
    const variant = variantOf(described, variantColumns.length > 0 ? wordsIn(described) : nameWords);
    const own = codes.filter((_, nth) => !gtinColumns.includes(roles.codes[nth]));
    const { value: money } =
      roles.price && row[roles.price.name] ? roles.price.column.read(row[roles.price.name] as string) : {};
    const [nameTerms, labelTerms] = [setOf(words), label.length > 0 ? setOf([...words, ...label]) : undefined];
    const purposeAt = nameWords.findIndex((word) => /^(for|fits|für|pour|para|voor)$/.test(word));
    return {
      words: nameTerms,
      trigrams: trigramsOf(` ${nameWords.map(stemOf).join(' ')} `),
      label: labelTerms ?? nameTerms,
      text: prose.some(Boolean)
        ? setOf([...words, ...label, ...termsOf(wordsIn(prose.join(' ')))])
        : (labelTerms ?? nameTerms),
      squashed: squash([name, ...own].join('')),
      codes: orNone(codesIn([name, ...own.map((code) => code.replaceAll(' ', ''))].join(' '))),
      gtins: orNone(
        [...gtinColumns.map((column) => row[column] ?? ''), ...(name.match(/\b\d{12,14}\b/g) ?? [])].flatMap(
          (text) => gtinOf(text) ?? [],
        ),
      ),
      numbers: orNone([
        ...new Set(
          (measured.match(/(?<![\p{L}\d.-])v?\d{1,4}(?:\.\d+)*(?![\d-]|\p{L}+\d)/gu) ?? []).map((number) =>
            stemOf(number.replace('v', '')),
          ),
        ),
      ]),
      variant: shared(variant),
      editions: orNone(editionsIn(name)),
      purpose: purposeAt > 0 ? setOf(words.slice(purposeAt + 1)) : undefined,
      price: typeof money === 'object' && 'currency' in money ? money.amount : 0,
      currency: typeof money === 'object' && 'currency' in money ? money.currency : null,
      values: orNone([...codes, ...details].map(squash)),
    };
  });
}
