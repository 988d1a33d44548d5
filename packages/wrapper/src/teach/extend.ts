// Adding examples to a wrapper that exists.

import { valueKey } from '@ternary/values';
import { uniqueBy } from '../collections.js';
import type { Field, ListRule, Template, ValueRule, Wrapper } from '../format.js';
import { VERSION } from '../format.js';
import type { Value } from '../result.js';
import { FAMILIAR } from '../run/familiarity.js';
import { dataOf, isEmpty } from '../run/fields.js';
import { findRecords } from '../run/list.js';
import { locate } from '../run/locate.js';
import type { Region } from '../view/parsed-page.js';

/** Old and new rules were each learnt without the other's pages, so the silence of either says little. */
const SHARED_COVER = 0.5;

const keyOf = (value: Value) => JSON.stringify(value, (_, each) => (typeof each === 'string' ? valueKey(each) : each));

function valuesOf(field: Field, regions: readonly Region[]): string[] {
  return regions.map((region) => keyOf(dataOf([field], region)[field.name]));
}

/** The new rules, and those of the old that do not contradict them on the labelled pages. */
function joined<F extends Extract<Field, { rules: unknown }>>(
  old: F,
  taught: F,
  regions: readonly Region[],
): F['rules'] {
  const [wanted, nothing] = [valuesOf(taught, regions), keyOf(taught.type === 'value' ? null : [])];
  const agrees = (rule: ValueRule | ListRule) =>
    valuesOf({ ...taught, rules: [rule] } as Field, regions).every(
      (value, nth) => value === wanted[nth] || value === nothing,
    );
  const rules = uniqueBy([...taught.rules, ...old.rules.filter(agrees)], ({ weight, covers, ...rest }) =>
    JSON.stringify(rest),
  );
  return rules.map((rule) => ({ ...rule, covers: Math.min(SHARED_COVER, rule.covers ?? 1) })) as F['rules'];
}

function extended(old: Field, taught: Field, regions: readonly Region[]): Field {
  if (old.type !== taught.type) return taught;
  const inner =
    taught.type === 'records' ? regions.flatMap((region) => findRecords(taught.rules, region).found ?? []) : regions;
  const fields = 'fields' in old && 'fields' in taught ? { fields: withFields(old.fields, taught.fields, inner) } : {};
  if (old.type === 'group' || taught.type === 'group') return { ...old, ...fields } as Field;
  const asBefore = { ...taught, rules: old.rules } as Field;
  const enough =
    !old.unplaced && regions.length > 0 && valuesOf(asBefore, regions).join() === valuesOf(taught, regions).join();
  return (
    enough
      ? { ...old, ...fields }
      : { ...taught, ...fields, fill: Math.min(old.fill, taught.fill), rules: joined(old, taught, regions) }
  ) as Field;
}

function withFields(old: readonly Field[], taught: readonly Field[], regions: readonly Region[]): Field[] {
  const kept = old.map((field) => {
    const again = taught.find(({ name }) => name === field.name);
    return again ? extended(field, again, regions) : field;
  });
  return [...kept, ...taught.filter(({ name }) => !old.some((field) => field.name === name))];
}

/** The wrapper with the taught fields added. A field that it has keeps its rules, as far as they agree with the examples. */
export function extendWrapper(
  wrapper: Wrapper,
  taught: { fields: readonly Field[]; template: Template },
  regions: readonly Region[],
): Wrapper {
  const landmarks = wrapper.template.landmarks.filter((landmark) =>
    regions.every((region) => locate(landmark, region) >= 0),
  );
  const fields = withFields(wrapper.fields, taught.fields, regions);
  if (landmarks.length >= FAMILIAR * wrapper.template.landmarks.length) {
    return {
      ...wrapper,
      version: VERSION,
      fields,
      template: { ...wrapper.template, pages: wrapper.template.pages + regions.length, landmarks },
    };
  }
  // The examples are of another design, which becomes the current one.
  const untaught = (field: Field) =>
    field.type !== 'group' &&
    !taught.fields.some(({ name }) => name === field.name) &&
    isEmpty(dataOf([field], regions[0])[field.name]);
  return {
    ...wrapper,
    version: VERSION,
    fields: fields.map((field) => (untaught(field) ? { ...field, unplaced: true } : field)),
    template: taught.template,
    earlier: [{ fields, template: wrapper.template }, ...(wrapper.earlier ?? [])],
  };
}
