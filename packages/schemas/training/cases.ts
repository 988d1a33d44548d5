// A field's options on labelled pages, with which of them are right.
import { hashed } from '@ternary/page/internal';
import { tokenize } from '@ternary/tokenizer';
import { fold } from '@ternary/values';
import { foldOf } from '../../page/training/examples.js';
import { ballotsOf } from '../src/agree.js';
import { soughtOf } from '../src/candidates/all.js';
import type { Sought } from '../src/candidates/candidate.js';
import { KINDS } from '../src/kinds/catalogue.js';
import { kindNamed } from '../src/kinds/terms.js';
import type { Ballot } from '../src/model/choose.js';
import { optionsOf } from '../src/model/evidence.js';
import { meaningOf } from '../src/model/meaning.js';
import type { Option } from '../src/model/option.js';
import { sharedBy } from '../src/model/template.js';
import { lexiconOf } from '../src/reading/mentions.js';
import { Reading } from '../src/reading/reading.js';
import { schemaOfNames } from '../src/schemas.js';
import type { Group } from './labelled.js';

/** A text that has this much of another, and nothing else, is the same give or take a label. */
const NEAR_SHARE = 0.6;
/** Two long texts are the same if they share this much of their words. */
const LONG = { length: 200, share: 0.85 };

/** The names of evidence, numbered. */
export const VOCABULARY: Map<string, number> = new Map();

export function numberOf(name: string): number {
  if (!VOCABULARY.has(name)) VOCABULARY.set(name, VOCABULARY.size);
  return VOCABULARY.get(name) as number;
}

export interface Judged extends Option {
  readonly numbers: Int32Array;
  /** 0 if it is wrong, 1 if it is right to the letter, and between them if it is nearly right. */
  readonly grade: number;
}

export interface Page extends Ballot {
  readonly file: string;
  readonly wanted: readonly string[];
  /** Nobody has labelled the field, and the page is taken to lack it. */
  readonly isAssumed: boolean;
  readonly options: readonly Judged[];
}

/** The fields of one group of pages, which are chosen together. */
export interface Case extends Omit<Group, 'pages'> {
  readonly fold: number;
  readonly fields: readonly Sought[];
  /** For each field, each page. */
  readonly ballots: readonly (readonly Page[])[];
}

function wordShare(a: string, b: string): number {
  const [ours, theirs] = [a, b].map((text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu)));
  return (2 * [...ours].filter((word) => theirs.has(word)).length) / (ours.size + theirs.size);
}

const keyed = (text: string) => ({ text, key: fold(text) });

function likeness(a: ReturnType<typeof keyed>, b: typeof a): number {
  const [short, long] = a.key.length < b.key.length ? [a.key, b.key] : [b.key, a.key];
  if (!short || short.length < NEAR_SHARE * long.length) return 0;
  if (long.length > LONG.length && short !== long) return wordShare(a.text, b.text) >= LONG.share ? 0.9 : 0;
  return long.includes(short) ? (short === long ? 1 : 0.7) : 0;
}

function grader({ shape, field }: Sought, wanted: readonly string[]): (option: Option) => number {
  const [truths, joined] = [wanted.map(keyed), keyed(wanted.join(' '))];
  const isTyped = /^(?:money|date|stock|image|number)$/.test(shape);
  const meanings = new Set(isTyped ? wanted.map((text) => meaningOf(text, shape)) : []);
  return ({ texts, meaning, form, evidence }) => {
    if (wanted.length === 0) return 0;
    if (isTyped && meanings.has(meaning)) {
      const isWordy = shape !== 'stock' && evidence.some((name) => /^fits:[01]$/.test(name));
      return form === 'whole' && isWordy && !likeness(keyed(texts[0]), truths[0]) ? 0.7 : 1;
    }
    const own = texts.map(keyed);
    const scores = own.map((each) => Math.max(...truths.map((truth) => likeness(each, truth))));
    if (!field.many && own.length === 1) {
      const isAll = shape === 'name' && wanted.length > 1;
      return Math.max(likeness(keyed(own[0].text.replace(/ (and|&) /g, ' ')), joined), scores[0] * (isAll ? 0.7 : 1));
    }
    if (own.length === 1 && truths.length > 1 && likeness(own[0], joined)) return 0.6;
    if (truths.length === 1 && own.length > 1 && likeness(keyed(texts.join(' ')), joined) && !texts[0].endsWith(':'))
      return 0.9;
    const right = scores.reduce((sum, score) => sum + (score && 0.5 + score / 2), 0);
    const f1 = (2 * Math.min(right, truths.length)) / (own.length + truths.length);
    return 2 * right >= own.length ? f1 : 0;
  };
}

/** Kinds that few pages have, and then under a label or a class; and names of no kind. */
const RARE = Object.keys(KINDS)
  .filter((kind) => /^(?:name|term|phrase|count|measure|code|items|barcode|money|time)$/.test(KINDS[kind].shape))
  .filter(
    (kind) => !/^(?:author|subtitle|category|genre|tags|price|time|creator|company|publisher|brand|seller)$/.test(kind),
  )
  .concat(['keel', 'hull_colour', 'tide', 'soil_type', 'wingspan', 'habitat', 'grape', 'vintage']);

/** A few fields that the pages were not labelled for. Where nothing names one either, the pages are taken to lack it. */
function lackingFrom(names: readonly string[], count: number, seed: string): string[] {
  const kinds = names.map(kindNamed);
  const start = hashed(0, seed.split(/[\\/]/).slice(-3).join()) >>> 8;
  return Array.from({ length: count }, (_, nth) => RARE[(start + 29 * nth) % RARE.length]).filter(
    (name) => !kinds.includes(name),
  );
}

/** With the pages' template as evidence, and if there are several, also the first page alone. */
export function casesOf({ pages, ...group }: Group): Case[] {
  const names = [...new Set(pages.flatMap(({ values }) => Object.keys(values)))];
  const lacking =
    group.labelsItself || names.length === 0 ? [] : lackingFrom(names, pages.length > 1 ? 3 : 1, pages[0].file);
  const { fields: all } = schemaOfNames([...names, ...lacking]);
  const fields = all.map(soughtOf).filter(({ shape }) => shape !== 'content' && shape !== 'url');
  if (fields.length === 0) return [];
  const lexicon = lexiconOf(all);
  const readings = pages.map(({ content, url }) => new Reading(tokenize(content), { url }, lexicon));
  const judged = (sought: Sought, { options, slots }: Ballot, nth: number): Page => {
    const wanted = pages[nth].values[sought.field.name] ?? [];
    const gradeOf = grader(sought, wanted);
    return {
      file: pages[nth].file,
      wanted,
      isAssumed: lacking.includes(sought.field.name),
      slots,
      options: options.map(({ evidence, items, ...option }) => ({
        ...option,
        evidence: [],
        numbers: Int32Array.from(evidence, numberOf),
        grade: gradeOf({ ...option, evidence }),
      })),
    };
  };
  const caseOf = (set: string, ballotsFor: (sought: Sought) => Ballot[]): Case => {
    const all = fields.map((sought) => ({
      sought,
      own: ballotsFor(sought).map((each, nth) => judged(sought, each, nth)),
    }));
    const isOffered = ({ options }: Page) =>
      options.some(({ grade, declared }) => grade > 0 && (!declared || set.endsWith('named')));
    const kept = all.filter(({ sought, own }) =>
      lacking.includes(sought.field.name)
        ? own.every(({ options }) =>
            options.every(({ isUnnamed, numbers }) => isUnnamed && !numbers.includes(numberOf('typical'))),
          )
        : !group.labelsItself || own.some(isOffered),
    );
    return {
      ...group,
      set,
      fold: foldOf(group.site),
      fields: kept.map(({ sought }) => sought),
      ballots: kept.map(({ own }) => own),
    };
  };
  const shared = sharedBy(readings);
  const alone = (sought: Sought) => [{ options: optionsOf(readings[0], sought) }];
  if (pages.length === 1) return [caseOf(group.set, alone)];
  return [caseOf(group.set, (sought) => ballotsOf(readings, sought, shared)), caseOf(`${group.set}, one page`, alone)];
}
