import {
  type Result,
  schemaSoughtBy,
  statedTypingOf,
  type Typing,
  templatesOf,
  typeResults,
  type Wrapper,
  wrapperOfSchema,
} from '@ternary/wrapper';
import { type ExportField, typedFields } from './table.js';

/** Results that decide a table's columns: ample to meet a day past the 12th, and few enough to keep in memory. */
export const LOOK_AHEAD = 1000;

/** How one table is typed. */
export interface TableTyping {
  readonly fields: readonly ExportField[];
  /** `lang` is the language that its page declares. */
  type(result: Result, lang?: string): Result;
  /** Types a result that is only referred to, for those who count doubts. Default: `type`. */
  typeAgain?(result: Result, lang?: string): Result;
}

type Schema = Parameters<typeof wrapperOfSchema>[0];

interface Read {
  readonly result: Result;
  /** The language that its page declares. */
  readonly lang?: string;
}

function typingOf(wrapper: Wrapper, first: readonly Read[], locale: string | undefined): Typing {
  const langs = new Set(first.map(({ lang }) => lang));
  // Pages in several languages give no hint.
  const lang = langs.size === 1 ? [...langs][0] : undefined;
  return typeResults(
    wrapper,
    first.map(({ result }) => result),
    { locale, lang },
  );
}

/**
 * In a table of many sites, each has its own way to write 1.234 and 03/04/2025, so a value is read in the light of its
 * own site's alone. Saved pages do not show their site: their language stands for it, where some share a template.
 */
function bySite(wrapper: Wrapper, schema: Schema, first: readonly Read[], whole: Typing, locale?: string) {
  const hasTemplates = templatesOf(wrapper) !== undefined;
  const siteOf = ({ result, lang }: Read) =>
    URL.parse(result.source ?? '')?.host || (hasTemplates ? `${lang}` : undefined);
  const sites = new Map<string | undefined, Read[]>();
  for (const read of first) if (!sites.get(siteOf(read))?.push(read)) sites.set(siteOf(read), [read]);
  const typings = new Map(hasTemplates && sites.size === 1 ? [[[...sites.keys()][0], whole]] : []);
  const types = new Map([...whole.types].map(([{ name }, type]) => [name, type]));
  const bare = wrapperOfSchema({
    ...schema,
    fields: schema.fields.map((field) => ({ ...field, valueType: types.get(field.name) })),
  });
  return (read: Read): Typing => {
    const site = siteOf(read);
    const own = site === undefined ? undefined : sites.get(site);
    if (!own) return typingOf(bare, [read], locale);
    if (!typings.has(site)) typings.set(site, typingOf(bare, own, locale));
    return typings.get(site) as Typing;
  };
}

/** A table that is not to be typed: its values are text, but for those whose type JSON states. */
export function untypedTable(wrapper: Wrapper): TableTyping {
  const stated = statedTypingOf(wrapper);
  if (!stated) return { fields: wrapper.fields, type: (result) => result };
  return { fields: typedFields(wrapper.fields, stated.types), type: (result) => stated.typeNext(result) as Result };
}

/** Decides a table's columns on its first results. */
export function typeTable(wrapper: Wrapper, first: readonly Read[], locale?: string): TableTyping {
  const matched = first.filter(({ result }) => result.status !== 'unmatched');
  const whole = typingOf(wrapper, matched, locale);
  const schema = schemaSoughtBy(wrapper);
  const typingFor = schema ? bySite(wrapper, schema, matched, whole, locale) : () => whole;
  return {
    fields: typedFields(wrapper.fields, whole.types),
    // From here on `data` is only presented, and every format takes typed values.
    type: (result, lang) => typingFor({ result, lang }).typeNext(result) as Result,
  };
}
