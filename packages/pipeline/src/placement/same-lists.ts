// Lists of the same things are one table, whatever their templates: a blog's front page and its archive both list its posts.
import { daysOf, fold } from '@ternary/values';
import { extract, type Field, type RecordsField, rowListOf, type Wrapper } from '@ternary/wrapper';
import { hasValue } from '../examples/tree.js';
import { type Learnt, type Listing, listingsOf } from './listings.js';
import type { Job, Misfit } from './pass.js';

/** Two columns are one if they agree on this share of the things that both lists have. A list may cut a long title short. */
const AGREEMENT = 0.8;

type List = { readonly wrapper: Wrapper; readonly listing: Listing };

const listOf = ({ fields }: Wrapper) => rowListOf(fields) as RecordsField;

/** Whether two texts are one day, or the shorter is the longer cut short, as `Aug 7` is. */
function mayBeOne(one: string, other: string): boolean {
  const [short, long] = [one, other].sort((a, b) => a.length - b.length);
  const [ours, theirs] = [daysOf(short), daysOf(long)];
  if (ours.length > 0 && theirs.length > 0) return ours.some((day) => theirs.includes(day));
  const numbersOf = (text: string) => (text.match(/\d+/g) ?? []).map(Number);
  return theirs.length > 0
    ? numbersOf(short).every((number) => numbersOf(long).includes(number))
    : fold(long).includes(fold(short));
}

/** The columns of `minor`, each under the name of the column of `major` that has the same values; undefined if none has but the link. */
function columnsLike(major: List, minor: List): Field[] | undefined {
  const pairs = [...minor.listing.rows].flatMap(([page, row]) => {
    const other = major.listing.rows.get(page);
    return other ? [[other, row]] : [];
  });
  const valuesOf = (ours: Field, theirs: Field) =>
    pairs.map(([a, b]) => [a[ours.name], b[theirs.name]]).filter((values) => values.every(hasValue));
  const mayAgree = (ours: Field, theirs: Field) => {
    const both = valuesOf(ours, theirs);
    return (
      ours.type === theirs.type && both.filter(([a, b]) => mayBeOne(`${a}`, `${b}`)).length >= AGREEMENT * both.length
    );
  };
  const agree = (ours: Field, theirs: Field) => {
    const both = valuesOf(ours, theirs);
    const equal = both.filter(([a, b]) => JSON.stringify(a) === JSON.stringify(b));
    return ours.type === theirs.type && equal.length > 0 && equal.length >= AGREEMENT * both.length;
  };
  const [known, own] = [listOf(major.wrapper).fields, listOf(minor.wrapper).fields];
  const twins = new Map<Field, Field>();
  const pairUp = (isTwin: (ours: Field, theirs: Field) => boolean) => {
    for (const theirs of own.filter((field) => !twins.has(field))) {
      const twin = known.find((ours) => ![...twins.values()].includes(ours) && isTwin(ours, theirs));
      if (twin) twins.set(theirs, twin);
    }
  };
  pairUp((ours, theirs) => ours.name === theirs.name && agree(ours, theirs));
  pairUp(agree);
  if (twins.size < 2) return undefined;
  // One list may write a date in short.
  pairUp((ours, theirs) => ours.name === theirs.name && mayAgree(ours, theirs));
  const isDate = (field: Field) => 'valueType' in field && field.valueType === 'date';
  pairUp((ours, theirs) => isDate(ours) && isDate(theirs) && mayAgree(ours, theirs));
  const names = new Set([...known, ...own].map(({ name }) => name));
  return own.map((field) => {
    let name = twins.get(field)?.name ?? field.name;
    if (!twins.has(field) && known.some((each) => each.name === name)) while (names.has(name)) name = `other_${name}`;
    return { ...field, name };
  });
}

/** As a layout has a field that only another one shows. */
function absent(field: Field): Field {
  if (field.type === 'group') return { ...field, fields: field.fields.map(absent) };
  const { reserve, cues, ...rest } = field;
  return { ...rest, fill: 0, rules: [], unplaced: 'gone' };
}

/** Each of the lists of fields, with all the fields that any has, in one order. */
function evened(lists: readonly (readonly Field[])[]): Field[][] {
  const all = lists.flat().filter(({ name }, nth, every) => every.findIndex((field) => field.name === name) === nth);
  return lists.map((own) =>
    all.map((field) => own.find(({ name, type }) => name === field.name && type === field.type) ?? absent(field)),
  );
}

/**
 * Wrappers for both, with a layout for each template; none if they show too little in common. A page that has all the
 * landmarks of two layouts is read by the first, so either may have to come first.
 */
function together(major: List, minor: List): Wrapper[] {
  const columns = columnsLike(major, minor);
  if (!columns) return [];
  const { earlier = [], ...latest } = major.wrapper;
  const layouts = [latest, ...earlier, minor.wrapper];
  const lists = layouts.map(({ fields }) => rowListOf(fields) as RecordsField);
  const inner = evened([...lists.slice(0, -1).map(({ fields }) => fields), columns]);
  const outer = evened(
    layouts.map(({ fields }, nth) => [
      { ...lists[nth], name: lists[0].name, fields: inner[nth] },
      ...fields.filter((field) => field !== lists[nth] && field.name !== lists[0].name),
    ]),
  );
  const all = layouts.map(({ template }, nth) => ({ fields: outer[nth], template }));
  const orders = [all, [...all.slice(-1), ...all.slice(0, -1)]];
  return orders.map(([first, ...others]) => ({ ...latest, ...first, earlier: others }));
}

/** The first of the wrappers that has no doubt about a sample page which its own table's wrapper is sure of. */
async function firstAsSure(
  { draft, extraction }: Job,
  wrappers: readonly Wrapper[],
  tables: readonly Learnt<Misfit>[],
) {
  async function isAsSure(joint: Wrapper) {
    for (const { samples, wrapper } of tables) {
      for (const { state } of samples) {
        const page = await draft.page(state.id);
        if (extract(joint, page, extraction).status !== 'ok' && extract(wrapper, page, extraction).status === 'ok')
          return false;
      }
    }
    return true;
  }
  for (const wrapper of wrappers) if (await isAsSure(wrapper)) return wrapper;
  return undefined;
}

/** The tables, each with the table that it lists. Those that `isFixed` are joined to none. */
export async function withListsJoined<Page extends Misfit>(
  job: Job,
  given: readonly Learnt<Page>[],
  isFixed: (table: Learnt<Page>) => boolean,
): Promise<(Learnt<Page> & { readonly lists?: { readonly group: readonly Page[]; readonly reach: number } })[]> {
  const listings = await listingsOf(job, given);
  const tables = new Map(given.entries());
  const widthOf = (nth: number) => listOf(given[nth].wrapper).fields.length;
  // The list that shows most of each thing gives the columns their names and their order.
  const open = [...given.keys()]
    .filter((nth) => listings[nth] && !isFixed(given[nth]))
    .sort((a, b) => widthOf(b) - widthOf(a));
  for (const [at, ours] of open.entries()) {
    for (const theirs of open.slice(at + 1)) {
      const [major, minor] = [tables.get(ours), tables.get(theirs)];
      const [listing, other] = [listings[ours], listings[theirs]] as Listing[];
      if (!major || !minor || listing.target !== other.target) continue;
      const joint = together({ ...major, listing }, { ...minor, listing: other });
      const wrapper = await firstAsSure(job, joint, [major, minor]);
      if (!wrapper) continue;
      tables.set(ours, {
        wrapper,
        group: [...major.group, ...minor.group],
        samples: [...major.samples, ...minor.samples],
      });
      tables.delete(theirs);
    }
  }
  return [...tables].map(([nth, table]) => {
    const [listing, target] = [listings[nth], tables.get(listings[nth]?.target ?? -1)];
    return { ...table, ...(listing && target && { lists: { group: target.group, reach: listing.reach } }) };
  });
}
