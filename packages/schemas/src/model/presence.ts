// Whether pages have a kind that nobody asked for. The field model takes for granted that they do, and only says where.
import type { Sought } from '../candidates/candidate.js';
import { companyOf } from '../kinds/subjects.js';
import type { Choice } from './choose.js';

/** Of a pick's evidence, how plainly it is named and where it is declared. The rest gains nothing in cross-validation. */
const TELLING = /^(?:is:\w+|source:.*)$/;
/** From this confidence on, a named kind says what the page is about. */
const VOUCHING = 0.85;

const isPlain = ({ picks, confidence }: Choice) =>
  confidence >= VOUCHING && picks.some((pick) => pick && !pick.isUnnamed);

/** For each field, the names of what speaks for and against its being there. */
export function presenceEvidenceOf(fields: readonly Sought[], choices: readonly Choice[]): string[][] {
  const plain = fields.flatMap(({ field }, nth) => (isPlain(choices[nth]) ? field.name : []));
  return choices.map(({ picks: all, confidence }, nth) => {
    const picks = all.flatMap((pick) => pick ?? []);
    const names = picks.map(({ evidence }) => evidence.filter((name) => TELLING.test(name)));
    const isUsual = (name: string) => 2 * names.filter((own) => own.includes(name)).length > names.length;
    const company = companyOf(fields[nth].field.name, plain);
    const odds = Math.log(confidence / (1 - confidence));
    return [
      'found',
      `odds:${Math.min(7, Math.max(1, Math.round(odds) + 2))}`,
      `company:${company === undefined ? 'any' : Math.min(4, company) + 1}`,
      `on:${picks.length === all.length ? 'all' : picks.length === 1 ? 'one' : 'some'}`,
      ...(picks.length > 1 ? [`varies:${picks.some(({ meaning }) => meaning !== picks[0].meaning)}`] : []),
      ...[...new Set(names.flat())].filter(isUsual),
    ];
  });
}

export const presenceScopesOf = (kind: string): string[] => ['', `${kind}#`];
