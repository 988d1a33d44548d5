// Adding examples to a wrapper that exists.

import { valueKey } from '@ternary/values';
import { groupBy, spread, uniqueBy } from '../collections.js';
import { WrapperError } from '../errors.js';
import { type Examples, itemsOf, openingOf } from '../examples.js';
import type { Field, Layout, ListRule, ValueRule, Wrapper } from '../format.js';
import { VERSION } from '../format.js';
import { templateOf } from '../fortify/template.js';
import { asTaught, unplaced } from '../placement.js';
import type { Value } from '../result.js';
import type { Located } from '../run/current.js';
import { chromeOn, FAMILIAR, layoutFor } from '../run/familiarity.js';
import { dataOf, isEmpty } from '../run/fields.js';
import { findRecords, findValues } from '../run/list.js';
import { locate } from '../run/locate.js';
import { findValue } from '../run/value.js';
import { type Page, type ParsedPage, type Region, regionOf } from '../view/parsed-page.js';

/** Old and new rules were each learnt without the other's pages, so the silence of either says little. */
const SHARED_COVER = 0.5;
/** The fill of a field that some page is known to lack. With 1, it would be guessed wherever it is missing. */
const NOT_ALWAYS = 0.99;
/** The share of a template's landmarks that a page must have left without the fields that it lacks. */
const BARE = 0.3;
/** Landmarks are sought around this many of a page's texts. */
const PLACES_TRIED = 50;

type Pages = ReadonlyMap<ParsedPage, Page>;
type Ruled = Extract<Field, { rules: unknown }>;

const keyOf = (value: Value) => JSON.stringify(value, (_, each) => (typeof each === 'string' ? valueKey(each) : each));
const valueIn = (field: Field, region: Region) => dataOf([field], region)[field.name];
const valuesOf = (field: Field, regions: readonly Region[]) => regions.map((region) => keyOf(valueIn(field, region)));
const isRival = (rule: ValueRule | ListRule) => 'rival' in rule;
const withRules = (field: Ruled, rules: readonly (ValueRule | ListRule)[]) => ({ ...field, rules }) as Ruled;

const exampleOf = ({ examples = {} }: Page, name: string) =>
  Object.hasOwn(examples, name) ? examples[name] : undefined;
const hasValue = (page: Page, name: string) => itemsOf(exampleOf(page, name)).length > 0;
const lacks = (page: Page, name: string) => exampleOf(page, name) !== undefined && !hasValue(page, name);
const regionsOf = (pages: Pages, test: (page: Page) => boolean) =>
  [...pages].flatMap(([{ whole }, page]) => (test(page) ? [whole] : []));

/** The new rules, and those of the old that do not contradict them on the labelled pages. */
function joined(old: Ruled, taught: Ruled, regions: readonly Region[]): Ruled['rules'] {
  const [wanted, nothing] = [valuesOf(taught, regions), keyOf(taught.type === 'value' ? null : [])];
  const agrees = (rule: ValueRule | ListRule) =>
    valuesOf(withRules(taught, [rule]), regions).every((value, nth) => value === wanted[nth] || value === nothing);
  const rules = uniqueBy(
    [...taught.rules, ...old.rules.filter((rule) => !isRival(rule) && agrees(rule))],
    ({ weight, covers, ...rest }) => JSON.stringify(rest),
  );
  // Where pages lack the field, a rule's silence is what was taught.
  const both = wanted.includes(nothing)
    ? rules
    : rules.map((rule) => ({ ...rule, covers: Math.min(SHARED_COVER, rule.covers ?? 1) }));
  return valuesOf(withRules(taught, both), regions).join() === wanted.join() ? (both as Ruled['rules']) : taught.rules;
}

function extended(old: Field, taught: Field, regions: readonly Region[]): Field {
  if (old.type !== taught.type) return taught;
  const inner =
    taught.type === 'records' ? regions.flatMap((region) => findRecords(taught.rules, region).found ?? []) : regions;
  const fields = 'fields' in old && 'fields' in taught ? withFields(old.fields, taught.fields, () => inner) : undefined;
  if (old.type === 'group' || taught.type === 'group') return { ...old, fields } as Field;
  const isLacked = regions.some((region) => isEmpty(valueIn(taught, region)));
  const enough =
    !old.unplaced &&
    regions.length > 0 &&
    valuesOf(withRules(taught, old.rules), regions).join() === valuesOf(taught, regions).join();
  // An example on a page where two places differ says which is meant.
  const isUnrefuted = (rule: ValueRule | ListRule) =>
    !isRival(rule) || valuesOf(withRules(taught, [rule]), regions).join() === valuesOf(taught, regions).join();
  const hadLeft = old.unplaced || old.fill === 0;
  const fill = hadLeft ? taught.fill : enough && !isLacked ? old.fill : Math.min(old.fill, taught.fill);
  return {
    ...(enough ? withRules(old, old.rules.filter(isUnrefuted)) : withRules(taught, joined(old, taught, regions))),
    ...(fields && { fields }),
    fill,
  } as Field;
}

function withFields(
  old: readonly Field[],
  taught: readonly Field[],
  labelled: (name: string) => readonly Region[],
): Field[] {
  const kept = old.map((field) => {
    const again = taught.find(({ name }) => name === field.name);
    return again ? extended(field, again, labelled(field.name)) : field;
  });
  return [...kept, ...taught.filter(({ name }) => !old.some((field) => field.name === name))];
}

/** A field that these regions lack, where nothing shows what it is: without the rules that find it there, if any is left. */
function absentFrom(field: Field, regions: readonly Region[]): Field {
  if (regions.length === 0) return field;
  const fill = Math.min(field.fill, NOT_ALWAYS);
  if (field.type === 'group') return { ...field, fill, fields: field.fields.map((each) => absentFrom(each, regions)) };
  if (regions.every((region) => isEmpty(valueIn(field, region)))) return { ...field, fill };
  const silent = field.rules.filter((rule) =>
    regions.every((region) => isEmpty(valueIn(withRules(field, [rule]), region))),
  );
  return { ...withRules(field, silent.length > 0 ? silent : field.rules), fill };
}

/**
 * To learn where a field is not, one must know where it is. So where the examples only say that pages lack it, and its
 * rules find it there, another page's value stands in: one that is not what they find by mistake. Else it is left out.
 */
function withStandIns(pages: Pages, fields: readonly Field[]): Pages {
  const result = new Map(pages);
  const give = (parsed: ParsedPage, examples: Examples) =>
    result.set(parsed, { ...pages.get(parsed), examples } as Page);
  for (const field of fields) {
    const { name } = field;
    const lacking = regionsOf(pages, (page) => lacks(page, name));
    if (lacking.length === 0 || [...pages.values()].some((page) => hasValue(page, name))) continue;
    const mistakes = lacking.map((region) => valueIn(field, region)).filter((value) => !isEmpty(value));
    const others = mistakes.length > 0 ? regionsOf(pages, (page) => !lacks(page, name)) : [];
    const standIn = others.find((region) => {
      const value = valueIn(field, region);
      return !isEmpty(value) && !mistakes.some((mistake) => keyOf(mistake) === keyOf(value));
    });
    if (standIn)
      give(standIn.page, { ...result.get(standIn.page)?.examples, [name]: openingOf(valueIn(field, standIn)) });
    else
      for (const { page } of lacking)
        give(
          page,
          Object.fromEntries(Object.entries(result.get(page)?.examples ?? {}).filter(([key]) => key !== name)),
        );
  }
  return result;
}

/** Whether a field was only guessed at, and stands on a text of these regions that a person has given to another. */
function isDisplaced(field: Field, taught: readonly Field[], labelled: (name: string) => readonly Region[]): boolean {
  if ((field.type !== 'value' && field.type !== 'values') || field.placedBy !== 'likeness') return false;
  const piecesOf = (each: Field, region: Region) =>
    each.type === 'value'
      ? [findValue(each, region).found ?? []].flat()
      : each.type === 'values'
        ? (findValues(each, region).found ?? [])
        : [];
  const isSame = (one: Located, other: Located) =>
    valueKey(one.text) === valueKey(other.text) && one.at.from < other.at.to && other.at.from < one.at.to;
  return taught.some((marked) =>
    labelled(marked.name).some((region) =>
      piecesOf(marked, region).some((one) => piecesOf(field, region).some((other) => isSame(one, other))),
    ),
  );
}

/** A layout with what its pages teach, and the layout that they would have by themselves, if they teach a value. */
function taughtOn(layout: Layout, given: Pages, teach: (pages: Pages) => Layout): { fields: Field[]; own?: Layout } {
  const pages = withStandIns(given, layout.fields);
  const own = [...pages.values()].some(({ examples = {} }) => Object.keys(examples).length > 0)
    ? teach(pages)
    : undefined;
  const labelled = (name: string) => regionsOf(pages, (page) => exampleOf(page, name) !== undefined);
  const examples = [...given.values()].map((page) => page.examples ?? {});
  const fields = withFields(layout.fields, own?.fields ?? [], labelled).map((field) =>
    own?.fields.some(({ name }) => name === field.name)
      ? asTaught([field], examples, layout.fields)[0]
      : isDisplaced(field, own?.fields ?? [], labelled)
        ? unplaced(field, true)
        : absentFrom(
            field,
            regionsOf(given, (page) => lacks(page, field.name)),
          ),
  );
  return { fields, own };
}

/** The layout that reads a page. One that is said to lack fields lacks their landmarks too, but has all else. */
function knownLayout(wrapper: Wrapper, parsed: ParsedPage, page?: Page): Layout | undefined {
  const { layout, familiarity } = layoutFor(wrapper, parsed);
  if (familiarity >= FAMILIAR) return layout;
  const others = layout.fields.filter(({ name }) => !page || !lacks(page, name));
  const isBare =
    others.length < layout.fields.length &&
    familiarity >= BARE &&
    (!layout.template.chrome?.length || chromeOn(layout.template, parsed) >= FAMILIAR) &&
    others.every((field) => field.fill < 1 || !isEmpty(valueIn(field, parsed.whole)));
  return isBare ? layout : undefined;
}

/** Only the landmarks that these pages have too, unless too few would be left. */
function templateWith({ template }: Layout, regions: readonly Region[]): Layout['template'] {
  const shared = template.landmarks.filter((landmark) => regions.every((region) => locate(landmark, region) >= 0));
  const landmarks = shared.length >= BARE * template.landmarks.length ? shared : template.landmarks;
  const signs = template.kind?.signs.filter((sign) => regions.every((region) => locate(sign, region) >= 0)) ?? [];
  const kind = template.kind && { kind: { ...template.kind, signs } };
  return { ...template, pages: template.pages + regions.length, landmarks, ...kind };
}

/**
 * Landmarks for the layout of a few odd pages. A page is read by the layout whose landmarks it has most of, so these must
 * be ones that the usual pages lack: around the values if there are any, and else anywhere.
 */
function tellingApart({ template }: Layout, odd: readonly ParsedPage[], usual: readonly ParsedPage[]): string[] {
  const isOwn = (landmark: string) => usual.every(({ whole }) => locate(landmark, whole) < 0);
  if (template.landmarks.some(isOwn)) return template.landmarks.filter(isOwn);
  const [first] = odd;
  const anywhere = spread(first.texts, PLACES_TRIED).map((at) => regionOf(first, at));
  return templateOf(odd, [], anywhere).landmarks.filter(isOwn);
}

/**
 * The wrapper with the pages' examples added, each to the layout that reads its page. A field keeps its rules, as far as
 * they agree with the examples. Pages of an unknown design get a layout of their own. That becomes the current one,
 * unless more pages still have the old design: among them those `aside`, which teach nothing.
 */
export function extendWrapper(
  wrapper: Wrapper,
  pages: Pages,
  teach: (pages: Pages) => Layout,
  aside: () => readonly ParsedPage[],
): Wrapper {
  const groups = groupBy(pages, ([parsed, page]) => knownLayout(wrapper, parsed, page));
  const failures: WrapperError[] = [];
  const lessons = new Map(
    [...groups].flatMap(([layout, members]) => {
      const labelled = regionsOf(new Map(members), ({ examples }) => examples !== undefined);
      try {
        return labelled.length > 0
          ? [[layout, { ...taughtOn(layout ?? wrapper, new Map(members), teach), labelled }] as const]
          : [];
      } catch (error) {
        if (!(error instanceof WrapperError && error.code === 'no-fields')) throw error;
        failures.push(error);
        return [];
      }
    }),
  );
  if (lessons.size === 0) throw failures[0];
  const layouts = [wrapper, ...(wrapper.earlier ?? [])].map((layout): Layout => {
    const { fields, labelled } = lessons.get(layout) ?? {};
    return { fields: fields ?? layout.fields, template: labelled ? templateWith(layout, labelled) : layout.template };
  });

  const { own, fields = [], labelled = [] } = lessons.get(undefined) ?? {};
  if (own) {
    const given = [...pages.keys(), ...aside()];
    const designs = given.map((page) => knownLayout(wrapper, page, pages.get(page)));
    const count = (layout?: Layout) => designs.filter((each) => each === layout).length;
    const isUntaught = (field: Field) =>
      field.type !== 'group' &&
      !field.unplaced &&
      !own.fields.some(({ name }) => name === field.name) &&
      isEmpty(valueIn(field, labelled[0]));
    if (count(undefined) > count(wrapper))
      layouts.unshift({
        fields: fields.map((field) => (isUntaught(field) ? unplaced(field, 'deferred') : field)),
        template: own.template,
      });
    else {
      const strangers = given.filter((_, nth) => !designs[nth] && pages.has(given[nth]));
      const landmarks = tellingApart(
        own,
        strangers,
        given.filter((_, nth) => designs[nth]),
      );
      if (landmarks.length > 0) layouts.push({ fields, template: { ...own.template, landmarks } });
    }
  }
  // Each layout tries the fields that only another was taught.
  const added = [...lessons.values()]
    .flatMap((lesson) => lesson.own?.fields ?? [])
    .filter(({ name }) => !wrapper.fields.some((field) => field.name === name));
  const [current, ...earlier] = layouts.map(({ fields, template }) => ({
    fields: uniqueBy([...fields, ...added.map((field): Field => ({ ...field, optional: true }))], ({ name }) => name),
    template,
  }));
  return {
    ...wrapper,
    version: VERSION,
    ...current,
    ...(earlier.length > 0 && { earlier }),
  };
}
