// Whether a value has changed in a way that its site means. Time passing, tracking and the order of a list do not count.
import { normalizeUrl } from '@ternary/crawler/internal';
import type { Value } from '@ternary/wrapper';
import { withoutAges } from './ages.js';

/** Stands in for the page, so that a relative link can be read. */
const BASE = 'http://base.invalid/';
const HAS_PARAMETERS = /^\S*[?;]\S+=\S*$/;

/** The link as it was written, less its parameters of tracking and of the session. */
function withoutTracking(link: string): string {
  const { search, hash } = new URL(normalizeUrl(new URL(link, BASE)));
  return link.replace(/;jsessionid=[^/?#]*|[?#].*/gi, '') + search + hash;
}

/** Equal for values that are the same, but for the ages in them. Those are added to `ages`. */
export function keyOfValue(value: Value | undefined, lang: string | undefined, ages: number[] = []): string {
  if (typeof value === 'string') {
    const isLink = HAS_PARAMETERS.test(value) && URL.canParse(value, BASE);
    return JSON.stringify(isLink ? withoutTracking(value) : withoutAges(value, lang, ages));
  }
  if (Array.isArray(value)) return `[${value.map((item) => keyOfValue(item, lang, ages)).sort()}]`;
  return value
    ? `{${Object.entries(value).map(([name, inner]) => `${name}:${keyOfValue(inner, lang, ages)}`)}}`
    : 'null';
}

export function isSameValue(before: Value | undefined, after: Value | undefined, lang: string | undefined): boolean {
  if (JSON.stringify(before ?? null) === JSON.stringify(after ?? null)) return true;
  const [earlier, later]: number[][] = [[], []];
  if (keyOfValue(before, lang, earlier) !== keyOfValue(after, lang, later)) return false;
  // What has grown younger has been posted or updated again.
  return Math.min(...later, Infinity) >= Math.min(...earlier, Infinity);
}
