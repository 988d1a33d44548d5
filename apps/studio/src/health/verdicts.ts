// What a person makes of each field of a repair.
import type { FieldRepair } from '@ternary/server/types';
import { isWithin } from '../fields.js';

export type Verdict = 'accept' | 'confirm' | 'leave' | 'retire';

/** By field. One that is missing is accepted. */
export type Verdicts = ReadonlyMap<string, Verdict>;

export function optionsFor({ name, placedBy, unplaced }: FieldRepair): (readonly [Verdict, label: string])[] {
  const retire = ['retire', 'Retire'] as const;
  if (unplaced === 'retired') return [];
  if (!placedBy) return [['accept', unplaced === 'deferred' ? 'Go on guessing' : 'Leave empty'], retire];
  // A field inside a list has no rules for that list's new records but the repair's.
  const leave = ['leave', name.includes('.') ? 'Leave empty' : 'Leave as it is'] as const;
  return placedBy === 'likeness'
    ? [['accept', 'Accept, in doubt'], ['confirm', 'Accept as right'], leave, retire]
    : [['accept', 'Accept'], leave, retire];
}

/** The outermost list around a field that is not simply accepted, and so decides for all in it. */
export function deciderOf(name: string, verdicts: Verdicts): string {
  const around = [...verdicts].flatMap(([path, verdict]) => (verdict !== 'accept' && isWithin(name, path) ? path : []));
  return around.sort((a, b) => a.length - b.length)[0] ?? name;
}

export const verdictOn = (name: string, verdicts: Verdicts): Verdict =>
  verdicts.get(deciderOf(name, verdicts)) ?? 'accept';

export const isLeaf = ({ name }: FieldRepair, all: readonly FieldRepair[]): boolean =>
  all.every((other) => !other.name.startsWith(`${name}.`));

/** To name a list would accept all in it, so one is accepted through its fields. */
export function requestOf(
  fields: readonly FieldRepair[],
  verdicts: Verdicts,
): Record<Exclude<Verdict, 'leave'>, string[]> {
  const deciding = fields.filter(({ name }) => deciderOf(name, verdicts) === name);
  const given = (verdict: Verdict, among = deciding) =>
    among.flatMap(({ name }) => (verdictOn(name, verdicts) === verdict ? name : []));
  const confirm = given('confirm');
  const leaves = deciding.filter((field) => isLeaf(field, fields));
  return { accept: [...given('accept', leaves), ...confirm], confirm, retire: given('retire') };
}
