// Whether a value has changed in a way that its site means. Time passing, tracking and the order of a list do not count.
import { normalizeUrl } from '@ternary/crawler/internal';
import type { Data, Field, Value } from '@ternary/wrapper';
import { withoutAges } from './ages.js';

/** Stands in for the page, so that a relative link can be read. */
const BASE = 'http://base.invalid/';
const HAS_PARAMETERS = /^\S*[?;]\S+=\S*$/;

/** The link as it was written, less its parameters of tracking and of the session. */
function withoutTracking(link: string): string {
  const { search, hash } = new URL(normalizeUrl(new URL(link, BASE)));
  return link.replace(/;jsessionid=[^/?#]*|[?#].*/gi, '') + search + hash;
}

/** What it takes to read a record's values. */
export interface Context {
  readonly fields: readonly Field[];
  readonly lang: string | undefined;
}

/** A field may be the number alone of "3 hours ago". Its rules then name the words around it. */
function withoutAgesIn(text: string, field: Field | undefined, lang: string | undefined, ages: number[]): string {
  const rules = field && 'samples' in field && /^\d+$/.test(text) ? field.rules : [];
  const wholes = rules.map(({ after, before }) => [after?.at(-1), text, before].join(' ').trim());
  return withoutAges(wholes.find((whole) => !/\d/.test(withoutAges(whole, lang, []))) ?? text, lang, ages);
}

/** Equal for values of a field that are the same, but for the ages in them. Those are added to `ages`. */
export function keyOfValue(value: Value | undefined, name: string, context: Context, ages: number[] = []): string {
  const field = context.fields.find((each) => each.name === name);
  if (typeof value === 'string') {
    const isLink = HAS_PARAMETERS.test(value) && URL.canParse(value, BASE);
    return JSON.stringify(isLink ? withoutTracking(value) : withoutAgesIn(value, field, context.lang, ages));
  }
  if (Array.isArray(value)) return `[${value.map((item) => keyOfValue(item, name, context, ages)).sort()}]`;
  const inner = { ...context, fields: field && 'fields' in field ? field.fields : [] };
  const members = Object.entries(value ?? {}).map(([key, each]) => `${key}:${keyOfValue(each, key, inner, ages)}`);
  return `{${members}}`;
}

/** Only fields that both records have are compared: adding or dropping one is no change of the site's. */
export function fieldsChanged(before: Data, after: Data, context: Context): string[] {
  return Object.keys(after).filter((name) => {
    if (!Object.hasOwn(before, name) || JSON.stringify(before[name]) === JSON.stringify(after[name])) return false;
    const [earlier, later]: number[][] = [[], []];
    if (keyOfValue(before[name], name, context, earlier) !== keyOfValue(after[name], name, context, later)) return true;
    // What has grown younger has been posted or updated again.
    return Math.min(...later) < Math.min(...earlier);
  });
}
