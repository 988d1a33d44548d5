// The query language. No query is an error: what is no operator is plain text, and a filter with a slip carries a message.
import { chunksOf } from '../analysis/words.js';
import type { Quantity } from '../document.js';
import type { FieldNames } from './names.js';
import { dashedRangeOf, looksLikeRange, mendedRangeOf, RELATION, rangeOf } from './range.js';
import { type Demand, plainTerm, type QueryTerm, type Slip, unescaped, writtenNameOf } from './terms.js';

/** What the reading of a query depends on. */
export interface Grammar {
  readonly names: FieldNames;
  quantityOf(text: string): Quantity | undefined;
  /** Those that the field's quantities have been brought to: one for each dimension. */
  unitsOf(field: string): readonly string[];
}

const SIGN = String.raw`(?<sign>[+-](?=[\p{L}\p{N}_"“„«]))?`;
const ESCAPED = String.raw`(?:[^"\\]|\\.)*`;
const NAME = String.raw`(?:"(?<escaped>${ESCAPED})"|[“„«](?<curly>[^"“”„«»]*)["“”»]|(?<name>[^\s:"“„«<>=≤≥+-][^\s:"<>=≤≥]*))`;
const PHRASE = '["“„«](?<phrase>[^"“”„«»]*)["”“»](?<star>\\*)?';
const AMOUNT = String.raw`\s*\p{Sc}?-?\.?\d`;
/** A colon; or before a comparison, also spaces or nothing, as in `price: < 20` and `price<20`. */
const LINK = String.raw`(?:(?<colon>:\s*(?=${RELATION}${AMOUNT})|:(?!:|//)(?=\S))|\s*(?=(?!=[^<>])${RELATION}${AMOUNT})|(?==\d))`;

/** These are taken out first, so that one which is added to a query means the same whatever stands before it. */
const EXACT = new RegExp(String.raw`(?<!\S)${SIGN}${NAME}:="(?<value>${ESCAPED})(?<!:=)"(?!\S)`, 'gsu');
const FILTER = new RegExp(
  String.raw`${SIGN}${NAME}${LINK}(?:${PHRASE}|(?<bare>(?:${RELATION}(?=${AMOUNT})\s*)?\S+))`,
  'syu',
);
const WORDS = new RegExp(String.raw`${SIGN}(?:${PHRASE}|(?<bare>\S+))`, 'yu');
const SEQUEL = /^( (?:[-–]|\.\.|to) \p{Sc}?\d\S*)?( [^\s\d.,+-]+(?!\S))?/u;
/** Like a currency's sign, its name says nothing about the amount. */
const CURRENCY = / (?:eur|usd|gbp|chf|euros?|dollars?)$/i;
const NAME_LIKE = /^[\p{L}_][\p{L}\p{N}_.-]+$/u;

type Parts = Partial<
  Record<'sign' | 'escaped' | 'curly' | 'name' | 'colon' | 'phrase' | 'star' | 'bare' | 'value', string>
>;
/** A term, with the length of its text. */
type Read = { term: QueryTerm; length: number };

const nameIn = ({ escaped, curly, name = '' }: Parts) => (escaped === undefined ? (curly ?? name) : unescaped(escaped));
const demandOf = ({ sign }: Parts): Demand => (sign === '-' ? 'not' : 'must');

function matchAt(pattern: RegExp, text: string, at: number): [whole: string, parts: Parts] | undefined {
  pattern.lastIndex = at;
  const match = pattern.exec(text);
  return match ? [match[0], match.groups as Parts] : undefined;
}

function unknownField(names: FieldNames, parts: Parts, value: string, outcome = ''): Slip {
  const name = nameIn(parts);
  const nearest = names.nearest(name);
  const message = `There is no field ${name}${outcome}.`;
  if (nearest === undefined) return { message: `${message} ${names.choices()}` };
  return {
    message: `${message} The nearest is ${nearest}.`,
    correction: `${parts.sign ?? ''}${writtenNameOf(nearest)}:${value}`,
  };
}

function wordsTerm(whole: string, { sign, phrase, star, bare = '' }: Parts): QueryTerm {
  const text = phrase ?? bare;
  // `-5` is a temperature.
  if (chunksOf(text).length === 0 || /^-[\d.,]+$/.test(whole)) return plainTerm(whole);
  const demand = sign === '-' ? 'not' : sign || phrase !== undefined ? 'must' : 'should';
  const isPrefix = star !== undefined || /[\p{L}\p{N}]\*$/u.test(text);
  const isOption = !isPrefix && /^--?[A-Za-z]/.test(whole);
  return { kind: 'text', demand, text, isPhrase: demand !== 'should' || isPrefix, isPrefix, isOption };
}

/** What may follow an operand as a part of it, the longest first: the other end of a range, and a unit. */
function sequelsIn(rest: string): string[] {
  const [, end = '', unit = ''] = SEQUEL.exec(rest) ?? [];
  return [...new Set([end + unit, end, ''])];
}

/** `rest` is the query after it. */
function readKnown(field: string, whole: string, parts: Parts, rest: string, grammar: Grammar): Read {
  const { phrase, star, bare = '', sign = '' } = parts;
  const filter = { demand: demandOf(parts), field };
  const units = grammar.unitsOf(field);
  const quantityOf = (text: string) => {
    const quantity = grammar.quantityOf(text);
    return quantity && units.includes(quantity.unit) ? quantity : undefined;
  };
  const operand = bare.replace(/[),;]+$/, '');
  for (const sequel of phrase === undefined ? sequelsIn(rest) : []) {
    const text = operand + sequel.replace(/^ ([-–]|\.\.) /, '$1').replace(CURRENCY, '');
    const [range, length] = [rangeOf(text, quantityOf), whole.length + sequel.length];
    if (range) return { term: { kind: 'range', ...filter, ...range }, length };
    if (units.length > 0 && rangeOf(text, grammar.quantityOf)) {
      const message = `${whole}${sequel} has a unit that ${field} cannot be compared with. Give one such as ${units.join(' or ')}.`;
      return { term: { kind: 'faulty', ...filter, slip: { message } }, length };
    }
    if (field === 'title') continue;
    const [equal, dashed] = [rangeOf(`=${text}`, quantityOf), dashedRangeOf(text, quantityOf)];
    if (equal) return { term: { kind: 'range', ...filter, ...equal, orText: text }, length };
    if (dashed) return { term: { kind: 'range', ...filter, ...dashed, unlessText: text }, length };
  }
  const { length } = whole;
  if (looksLikeRange(bare)) {
    const name = writtenNameOf(field);
    const message = `${whole} is no range that ${field} can have. Write one as ${name}:<50, ${name}:10..50 or ${name}:>=2024-06.`;
    const correction = mendedRangeOf(bare).map((range) => `${sign}${name}:${range}`);
    return {
      term: { kind: 'faulty', ...filter, slip: { message, correction: correction.join(' ') || undefined } },
      length,
    };
  }
  const text = phrase ?? bare;
  if (chunksOf(text).length === 0) return { term: { kind: 'exact', ...filter, text }, length };
  const isPrefix = star !== undefined || /[\p{L}\p{N}]\*$/u.test(text);
  return { term: { kind: 'text', ...filter, text, isPhrase: true, isPrefix }, length };
}

/** Undefined for what is no filter at all, such as `x < 5` or `12:30`. */
function readUnknown(whole: string, parts: Parts, { names }: Grammar): Read | undefined {
  const { colon, name, phrase, bare = '', sign } = parts;
  const [field, { length }] = [nameIn(parts), whole];
  if (name !== undefined && !NAME_LIKE.test(name)) return undefined;
  if (!colon && (bare.startsWith('=') || names.nearest(field) === undefined)) return undefined;
  if (looksLikeRange(bare) && /\d/.test(bare))
    return { term: { kind: 'faulty', demand: demandOf(parts), field, slip: unknownField(names, parts, bare) }, length };
  const text = whole.slice(sign?.length);
  const slip = unknownField(
    names,
    parts,
    phrase === undefined ? bare : `"${phrase}"`,
    `, so ${text} was taken as words`,
  );
  return { term: { ...wordsTerm(whole, { sign, bare: text }), slip: { ...slip, unlessFound: text } }, length };
}

function fieldNamed({ names }: Grammar, name: string): string | undefined {
  return names.named(name) ?? (name.toLowerCase() === 'title' ? 'title' : undefined);
}

const wordAt = (text: string, at: number) => matchAt(/ \S+/y, text, at)?.[0] ?? '';

/** `colour: blue` is words, as `error: not found` must be. */
function withSpaceSlip({ term, length }: Read, whole: string, next: string, grammar: Grammar): Read {
  const isName = term.kind === 'text' && term.demand === 'should' && /^[^:]+:$/.test(whole);
  const field = isName && /^ [\p{L}\p{N}\p{Sc}"]/u.test(next) ? fieldNamed(grammar, whole.slice(0, -1)) : undefined;
  if (field === undefined) return { term, length };
  const message = `${whole}${next} was taken as words. To filter by ${field}, leave out the space after the colon.`;
  return { term: { ...term, slip: { message } }, length };
}

/** Adds the terms of `text` from `from` on. */
function readTerms(text: string, from: number, grammar: Grammar, terms: QueryTerm[]): void {
  for (let at = from; at < text.length; ) {
    const words = matchAt(WORDS, text, at);
    if (!words) {
      at++;
      continue;
    }
    let [start, read]: [number, Read | undefined] = [at, undefined];
    const [whole, parts] = matchAt(FILTER, text, at) ?? [];
    if (whole && parts) {
      // A name of several words needs no quotes, and takes back the words that were read as such.
      const end = at + (parts.name?.length ?? 0);
      const spaced = parts.name && !parts.sign ? grammar.names.ending(text.slice(from, end)) : undefined;
      const field = spaced ?? fieldNamed(grammar, nameIn(parts));
      if (spaced) start = end - spaced.length;
      while ((terms.at(-1)?.span?.[0] ?? -1) >= start) terms.pop();
      const rest = text.slice(at + whole.length);
      read = field === undefined ? readUnknown(whole, parts, grammar) : readKnown(field, whole, parts, rest, grammar);
    }
    const { length } = words[0];
    read ??= withSpaceSlip({ term: wordsTerm(...words), length }, words[0], wordAt(text, at + length), grammar);
    at += read.length;
    terms.push({ ...read.term, span: [start, at] });
  }
}

export function parseQuery(query: string, grammar: Grammar): QueryTerm[] {
  const terms: QueryTerm[] = [];
  let from = 0;
  for (const { 0: whole, index, groups } of query.matchAll(EXACT)) {
    readTerms(query.slice(0, index), from, grammar, terms);
    from = index + whole.length;
    const parts = groups as Parts;
    const { value = '' } = parts;
    const field = fieldNamed(grammar, nameIn(parts));
    const term = { demand: demandOf(parts), span: [index, from] } as const;
    terms.push(
      field === undefined
        ? { kind: 'faulty', ...term, field: nameIn(parts), slip: unknownField(grammar.names, parts, `="${value}"`) }
        : { kind: 'exact', ...term, field, text: unescaped(value) },
    );
  }
  readTerms(query, from, grammar, terms);
  return terms;
}
