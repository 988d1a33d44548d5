// The query language. Whatever is not a well-formed operator is plain text, so no query is an error.
import { chunksOf } from '../analysis/words.js';

/** `should` only adds to the score. */
export type Demand = 'should' | 'must' | 'not';

interface Bound {
  readonly value: number | string;
  readonly isIncluded: boolean;
}

export interface TextTerm {
  readonly kind: 'text';
  readonly demand: Demand;
  readonly text: string;
  /** Whether its words must stand together. */
  readonly isPhrase: boolean;
  /** Whether its last word may go on. */
  readonly isPrefix: boolean;
  /** A field, a tag, or `title`. */
  readonly field?: string;
}

export interface RangeTerm {
  readonly kind: 'range';
  readonly demand: Demand;
  readonly field: string;
  readonly low?: Bound;
  readonly high?: Bound;
  /** Of a bare value, as in `size:42`: the field may also have it as a word. */
  readonly orText?: string;
}

export type QueryTerm = TextTerm | RangeTerm;

/** A sign, a field, and then a phrase in quotes of any kind or else all up to the next space. */
const TERM =
  /([+-](?=[\p{L}\p{N}"“„«]))?(?:([\p{L}_][\p{L}\p{N}_.]*):(?=\S))?(?:["“„«]([^"“”„«»]*)["”“»](\*)?|(\S+))/gu;
const OPERAND = String.raw`(\d{4}-\d\d(?:-\d\d(?:T[\d:]+)?)?|\p{Sc}?-?(?:\d+,\d\d?|\d+(?:,\d{3})*(?:\.\d+)?|\.\d+)[\p{Sc}%]?)`;
const COMPARISON = new RegExp(`^(<=?|>=?|=)${OPERAND}$`, 'u');
const INTERVAL = new RegExp(`^${OPERAND}?\\.\\.${OPERAND}?$`, 'u');
/** `price: < 20` and `price<20`, which mean `price:<20`. */
const LOOSE_COMPARISON = /(?::\s*|(?<=[\p{L}\p{N}]))([<>]=?)\s*(?=\p{Sc}?-?\.?\d)/gu;

function boundOf(operand: string | undefined, isIncluded: boolean): Bound | undefined {
  if (operand === undefined) return undefined;
  const digits = operand.replace(/,(?!\d{3})/, '.').replace(/[^\d.-]/g, '');
  return { value: /^\d{4}-/.test(operand) ? operand : Number(digits), isIncluded };
}

function rangeOf(text: string): Pick<RangeTerm, 'low' | 'high'> | undefined {
  const [, low, high] = INTERVAL.exec(text) ?? [];
  if (low ?? high) return { low: boundOf(low, true), high: boundOf(high, true) };
  const [, relation, operand] = COMPARISON.exec(text) ?? [];
  if (!relation) return undefined;
  const bound = boundOf(operand, relation.endsWith('='));
  return { low: relation.startsWith('<') ? undefined : bound, high: relation.startsWith('>') ? undefined : bound };
}

export function plainTerm(text: string): TextTerm {
  return { kind: 'text', demand: 'should', text, isPhrase: false, isPrefix: false };
}

/** `fieldNamed` gives the index's name for a field that the query names, if it has one. */
export function parseQuery(query: string, fieldNamed: (name: string) => string | undefined): QueryTerm[] {
  return Array.from(
    query.replace(LOOSE_COMPARISON, ':$1').matchAll(TERM),
    ([whole, sign, name, quoted, star, bare]): QueryTerm => {
      const field = name === undefined ? undefined : fieldNamed(name);
      // `-5` is a temperature, and `std::vector` or `note:this` names no field.
      if ((name !== undefined && field === undefined && !sign) || /^-[\d.,]+$/.test(whole)) return plainTerm(whole);
      const text = name !== undefined && field === undefined ? whole.slice(1) : (quoted ?? bare);
      const demand = sign === '-' ? 'not' : sign || field !== undefined || quoted !== undefined ? 'must' : 'should';
      const range = field === undefined || quoted !== undefined ? undefined : rangeOf(text);
      if (range && field !== undefined) return { kind: 'range', demand, field, ...range };
      const equality = field !== 'title' && quoted === undefined && rangeOf(`=${text}`);
      if (equality && field !== undefined) return { kind: 'range', demand, field, ...equality, orText: text };
      const isPrefix = star !== undefined || /[\p{L}\p{N}]\*$/u.test(text);
      return { kind: 'text', demand, text, isPhrase: demand !== 'should' || isPrefix, isPrefix, field };
    },
  ).filter((each) => each.kind === 'range' || chunksOf(each.text).length > 0);
}
