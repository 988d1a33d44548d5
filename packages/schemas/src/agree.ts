// A schema's values on the pages of one template, which outvote each other's mistakes.
import type { PageSource } from '@ternary/page';
import type { Tokens } from '@ternary/tokenizer';
import { soughtOf } from './candidates/all.js';
import type { Sought } from './candidates/candidate.js';
import { fieldModel } from './model/chances.js';
import { type Ballot, type Choice, choose } from './model/choose.js';
import { optionsOf } from './model/evidence.js';
import type { Option } from './model/option.js';
import { isTheSites, noteTemplate, sharedBy, slotsOf } from './model/template.js';
import { lexiconOf } from './reading/mentions.js';
import { Reading } from './reading/reading.js';
import type { Schema, SchemaField } from './schemas.js';

export interface Finding {
  /** As they are written. One, unless the field has a list. */
  readonly texts: readonly string[];
  /** The text that it is a part of, if it is one. */
  readonly whole?: string;
  /** The tokens at which they stand; none for what is only in embedded data. */
  readonly at: readonly number[];
  /** The same for the findings that stand in like markup. */
  readonly markup: string;
  /** Whether a label, a class or a key calls it the field. */
  readonly isNamed?: boolean;
}

export interface Agreement {
  /** For each page: its value, null if it surely has none, and undefined if that is open. */
  readonly findings: readonly (Finding | null | undefined)[];
  /** From 0 to 1. */
  readonly confidence: number;
}

/** For each page. */
export function ballotsOf(readings: readonly Reading[], sought: Sought, shared: ReadonlySet<string>): Ballot[] {
  const options = readings.map((reading) =>
    optionsOf(reading, sought).filter(({ form }) => form !== 'unsaid' && form !== 'address'),
  );
  const slots = readings.map((reading, nth) => slotsOf(reading, options[nth], shared));
  noteTemplate(options, slots);
  return options.map((own, page) => {
    const kept = own.map((option) => !isTheSites(option, readings.length));
    return { options: own.filter((_, nth) => kept[nth]), slots: slots[page].filter((_, nth) => kept[nth]) };
  });
}

function findingOf(
  { texts }: Reading,
  { texts: values, span, items, element, declared, before, isUnnamed }: Option,
): Finding {
  const spans = items ?? (span ? [span] : []);
  const at = spans.flatMap(({ first, last }) => texts.at.slice(first, last + 1));
  return {
    texts: values,
    ...(span && before !== undefined && values.length === 1 && { whole: texts.written(span) }),
    at: at.concat(element ?? declared?.element ?? []),
    markup: `${texts.paths[spans[0]?.holder ?? element ?? 0]} ${declared?.key}`,
    isNamed: !isUnnamed,
  };
}

export type Pages = readonly { readonly tokens: Tokens; readonly source: PageSource }[];

export function readingsOf(pages: Pages, fields: readonly SchemaField[]): Reading[] {
  return pages.map(({ tokens, source }) => new Reading(tokens, source, lexiconOf(fields)));
}

export function choicesIn(readings: readonly Reading[], fields: readonly Sought[]): Choice[] {
  const shared = sharedBy(readings);
  const ballots = fields.map((sought) => ballotsOf(readings, sought, shared));
  return choose(fieldModel(), fields, ballots);
}

export function agreementOf(readings: readonly Reading[], { picks, confidence }: Choice): Agreement {
  return { findings: picks.map((pick, nth) => pick && findingOf(readings[nth], pick)), confidence };
}

/** One for each of the schema's fields. The main content is not sought here. */
export function agreementsOf(schema: Schema, pages: Pages): Agreement[] {
  const [readings, fields] = [readingsOf(pages, schema.fields), schema.fields.map(soughtOf)];
  return choicesIn(readings, fields).map((choice, nth) =>
    fields[nth].shape === 'url'
      ? {
          findings: readings.map(({ canonical }) => (canonical ? { texts: [canonical], at: [], markup: '' } : null)),
          confidence: 1,
        }
      : agreementOf(readings, choice),
  );
}
