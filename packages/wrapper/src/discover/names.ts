// Names for fields that nobody named: from their kinds, and from what the page calls them.
import { isKindOf, isNameOfKind, kindNamed } from '@ternary/schemas';
import { maxBy, meanOf } from '../collections.js';
import type { Field } from '../format.js';
import { labelStem } from '../view/labels.js';
import type { Candidate } from './candidate.js';
import { type Chosen, LEAST_CHANCE } from './selection.js';
import { isSubject } from './worth.js';

/** From these confidences on, a kind says more than a label does, and than a class does. */
const CONFIDENCE = { sure: 0.7, likely: 0.6 };
/** Values of this many characters are a text, and no name. */
const PROSE = 40;
/** A value of fewer records than this share needs a name of its own. */
const USUAL = 0.2;
const TWINS_ASKED = 4;
/** The share of the records in which a title is linked, and is that of no other. */
const OWN_VALUES = 0.6;

/** The fields of these have the same names on every site, whatever their labels. */
const UNIFORM = ['product', 'article'];

function plural(name: string): string {
  if (/s$|[^a-z]$|^cast$/.test(name)) return name;
  // A participle, such as `related`, has no plural.
  if (/[a-z]{2}[^e_]ed$/.test(name)) return `${name}_list`;
  return /[^aeiou]y$/.test(name) ? `${name.slice(0, -1)}ies` : /(x|ch|sh)$/.test(name) ? `${name}es` : `${name}s`;
}

/** A class may say whose it is first, or how it is shown last: `tour_date`, `category_chain`. */
const kindOfClass = (name = '') =>
  [name, ...name.split('_').reverse()].filter(isNameOfKind).map(kindNamed).find(Boolean);

/** Whether an English label is no mere word for a kind: `Page traffic` is no number of pages, and `Memory size` says more than `size`. */
const saysMore = (label: string | undefined, kind: string) =>
  label !== undefined && !isKindOf(UNIFORM, kind) && !kindNamed(label);

const areTerms = (...kinds: (string | undefined)[]) => kinds.every((kind) => kind === 'category' || kind === 'tags');

/** A list of records is named for its items, or else for what they hold. */
function optionsOfRecords({ candidate, learnt: { field } }: Chosen): (string | undefined)[] {
  const { tab, label = tab, key, ownClass, nearClass, fallback } = candidate.hints();
  const has = (name: RegExp) => 'fields' in field && field.fields.some((each) => name.test(each.name));
  const held = has(/^price$/) ? 'products' : has(/^(title|name)$/) && has(/^(date|published)/) ? 'posts' : undefined;
  const given = [
    key && plural(key),
    ownClass && plural(ownClass),
    /[^s]s$/.test(nearClass ?? '') ? nearClass : undefined,
  ];
  if (candidate.hints().isKeyed) return [...given, fallback];
  return isSubject(candidate) ? [held, ...given, label, fallback] : [label, ...given, held, fallback];
}

/** The names that a field could have, the best first. Its twins may have been told more. */
function optionsOf(chosen: Chosen): (string | undefined)[] {
  const { candidate, twins } = chosen;
  if (candidate.type === 'records') return optionsOfRecords(chosen);
  const all = [candidate, ...twins.slice(0, TWINS_ASKED)];
  const hints = all.map((each) => each.hints());
  const [own] = hints;
  const any = (source: 'label' | 'key') => hints.map((each) => each[source]).find(Boolean);
  if (own.address) {
    const owner = (own.label ?? own.ownClass)?.replace(/_?(url|image)$/, '');
    return [own.address, owner ? `${owner}_${own.address}` : undefined];
  }
  const kind = maxBy(
    all.flatMap(({ kind }) => (kind && !kind.isPart ? kind : [])),
    ({ confidence, isCalled }) => confidence + Number(isCalled ?? false),
  );
  const kindFrom = (least: number) => (kind && kind.confidence >= least ? kind.name : undefined);
  const folder = kindOfClass(own.folder) ?? kindOfClass(own.folder && labelStem(own.folder));
  const isEnglish = /^en/i.test(own.lang ?? 'en');
  const english = (word?: string) => (word && word.length > 2 && isNameOfKind(word) ? word : undefined);
  /**
   * `price` for `preis`. An English page has its own words, which say more than those of the kinds. So may a page that
   * names no language, where `Part` is no French for servings, unless its values are of that kind too.
   */
  const known = (word?: string) => {
    const meant = word && !/^en/i.test(own.lang ?? '') ? kindNamed(word) : undefined;
    const isLikely = own.lang || /[^ -~]/.test(word ?? '') || meant === own.look || meant === kind?.name;
    return english(word) ?? (isLikely ? meant : undefined);
  };
  // A label such as `By` or `At` is no name.
  const written = (word?: string) => (word && word.length > 2 ? word : undefined);
  const many = (name?: string) => (name && candidate.type === 'values' ? plural(name) : name);
  const isTitle = own.role === 'title' && !own.look && own.fallback !== 'number' && !candidate.evidence.constant;
  return [
    own.isKeyed && (candidate.evidence.document || !kind) ? many(own.key) : undefined,
    own.look === 'old_price' ? own.look : undefined,
    isTitle || kindFrom(CONFIDENCE.sure) === 'title' ? 'title' : undefined,
    english(own.label),
    own.role === 'address' && !own.look && !folder && (!kind || kind.name === 'description') ? own.role : undefined,
    many([own.word, own.look].find((word) => kind && english(word) && kindNamed(word as string) === kind.name)),
    kind && isEnglish && saysMore(own.label, kind.name) ? written(own.label) : undefined,
    // Where links lead tells a category from a tag better than their look does.
    kind && areTerms(kind.name, folder) && kindOfClass(own.ownClass) !== kind.name ? many(folder) : undefined,
    many(kindFrom(CONFIDENCE.sure)),
    known(own.label),
    // `Filed under` is no name either.
    /_(as|in|under|with)$/.test(own.label ?? '') || (own.label && kindNamed(own.label.split('_')[0]) === folder)
      ? many(folder)
      : undefined,
    candidate.evidence.underHeader || own.look !== 'date' ? written(own.label) : undefined,
    own.tab,
    many(folder),
    many(kindFrom(CONFIDENCE.likely)),
    candidate.evidence.section === 1 ? 'section' : undefined,
    own.role === 'paragraphs' ? (kindOfClass(own.nearClass) === 'description' ? 'description' : own.role) : undefined,
    own.look === 'date' && /^date/.test(own.key ?? '') && !/modified/.test(own.key ?? '') ? own.look : undefined,
    many(own.key && (english(own.key) ?? kindNamed(own.key) ?? own.key)),
    many(known(own.word)),
    /^(phone|email|isbn)$/.test(own.look ?? '') ? own.look : undefined,
    many(english(own.ownClass) ?? kindOfClass(own.ownClass)),
    own.look === 'date' ? own.look : undefined,
    written(any('label')),
    /^(duration|rating|reading_time|word_count)$/.test(own.look ?? '') ? own.look : undefined,
    own.icon && own.look !== 'price' ? (kindNamed(own.icon) ?? kindOfClass(own.icon) ?? own.icon) : undefined,
    many(own.word),
    ...(candidate.type === 'value' && candidate.evidence.long >= 0.5 && own.fallback === 'description' && !own.isKeyed
      ? ['description', 'details']
      : []),
    known(own.lead) ?? english(own.lead?.split('_').at(-1)),
    own.look,
    many(kindOfClass(own.nearClass)),
    many(any('key')),
    own.role,
    many(own.ownClass),
    many(candidate.kind && candidate.kind.confidence >= CONFIDENCE.sure ? candidate.kind.name : kind?.name),
    written(own.lead),
    own.nearClass,
    own.label,
    own.fallback,
  ];
}

export const bestNameOf = (chosen: Chosen): string => optionsOf(chosen).find(Boolean) ?? '';

/** Where no heading marks a record's title, it is the longest of the linked texts that differ from record to record. */
function titleAmong(chosen: readonly Chosen[]): Chosen | undefined {
  const isTitle = ({ type, evidence, hints }: Candidate) =>
    type === 'value' &&
    !evidence.attribute &&
    !evidence.composite &&
    evidence.inLink >= OWN_VALUES &&
    evidence.variety >= OWN_VALUES &&
    !hints().label &&
    !hints().look;
  const linked = chosen.filter(({ candidate }) => isTitle(candidate));
  return maxBy(linked, ({ learnt }) => meanOf(learnt.folded, (value) => Math.min(value.length, 40)));
}

/** Each field takes the best of its names that no likelier field has. */
function namesOf(chosen: readonly Chosen[], ofRecords: boolean): string[] {
  const options = chosen.map((each) => optionsOf(each).filter((name) => name !== undefined));
  const isTitled = options.some(([name]) => /^(title|name)$|_(title|name)$/.test(name));
  const title = ofRecords && !isTitled ? titleAmong(chosen) : undefined;
  const taken = new Set<string>();
  const names: string[] = [];
  // A list of reviews has more right to that name than their number has.
  const lists = new Set(options.flatMap(([name], nth) => (chosen[nth].candidate.type === 'records' ? name : [])));
  for (const [nth, each] of chosen.entries()) {
    const all = each === title ? ['title'] : options[nth];
    const own = each.candidate.type === 'value' && lists.has(all[0]) ? [`${all[0]}_summary`] : all;
    const free = own.find((option) => !taken.has(option) && (option === own[0] || option !== own.at(-1)));
    // What only shares a line with a duration is no second duration.
    const { kind } = each.candidate;
    names[nth] = free ?? own.at(kind?.isPart && kind.name === own[0] ? -1 : 0) ?? 'text';
    taken.add(names[nth]);
  }
  return names;
}

/** With their names. Unless `all` are wanted, one that has no name of its own must be likelier than the rest. */
export function withNames(chosen: readonly Chosen[], ofRecords: boolean, all = false): (Chosen & { name: string })[] {
  const names = namesOf(chosen, ofRecords);
  const isTwin = (nth: number) => names.indexOf(names[nth]) < nth;
  const isNameless = (nth: number) => isTwin(nth) || /^(texts?|number|items)$/.test(names[nth]);
  const isKept = ({ candidate, chance }: Chosen, nth: number) =>
    all ||
    (ofRecords && candidate.evidence.fill >= USUAL) ||
    candidate.evidence.passage ||
    candidate.evidence.tabular ||
    (!ofRecords && chance >= LEAST_CHANCE[isTwin(nth) && !(candidate.evidence.labelled > 0.5) ? 'twin' : 'nameless']) ||
    !isNameless(nth);
  return withDistinctNames(chosen.map((each, nth) => ({ ...each, name: names[nth] })).filter(isKept));
}

/** In a list of comments, `comment` says nothing. */
export function named(field: Field, name: string): Field {
  if (field.type !== 'records' || field.fields.some((each) => each.name === 'text')) return { ...field, name };
  const echo = field.fields.find((each) => plural(each.name) === name && each.type !== 'records');
  const isProse = echo && 'samples' in echo && meanOf(echo.samples, ({ length }) => length) > PROSE;
  return {
    ...field,
    name,
    fields: field.fields.map((each) => (isProse && each === echo ? { ...each, name: 'text' } : each)),
  };
}

/** The fields with a number added to each name that an earlier field has. */
export function withDistinctNames<F extends { readonly name: string }>(fields: readonly F[]): F[] {
  const taken = new Set<string>();
  return fields.map((field) => {
    let name = field.name;
    for (let nth = 2; taken.has(name); nth++) name = `${field.name}_${nth}`;
    taken.add(name);
    return { ...field, name };
  });
}
