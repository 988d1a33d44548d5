// What is the site's own name, which stands on every page and says nothing of this one.
import { metaOf } from '@ternary/page';
import { byObject } from '@ternary/page/internal';
import { fold } from '@ternary/values';
import type { Reading } from './reading.js';
import type { Span } from './texts.js';

/** A shorter name opens other words by chance. */
const LEAST_LENGTH = 4;
/** The label that a host is known by: `leaf` of `shop.leaf.co.uk`. */
const HOST = /([^.]+)\.(?:(?:com?|org|net)\.)?[^.]+$/;

const namesOn = byObject((reading: Reading) => {
  const host = URL.parse(reading.canonical ?? reading.source.url ?? '')?.hostname ?? '';
  const names = ['og:site_name', 'application-name'].map((key) => metaOf(reading.tokens, key));
  return [...names, HOST.exec(host)?.[1]].flatMap((name) => fold(name ?? '') || []);
});

/** As a logo does. */
export function leadsHome({ tokens }: Reading, { holder }: Span): boolean {
  for (let up = holder, level = 0; up > 0 && level < 3; up = tokens.parents[up], level++)
    if (tokens.name(up) === 'a') return /^(?:(?:https?:)?\/\/[^/?#]+\/?|\/)$/.test(tokens.attribute(up, 'href') ?? '');
  return false;
}

export const isSiteName = (reading: Reading, text: string): boolean => namesOn(reading).includes(fold(text));

/** Also `Leaf UK` and `Leaf.com`; or `Leaf` where the site is `Leaf Store`. */
export function isLikeSiteName(reading: Reading, text: string): boolean {
  const own = fold(text);
  const opens = (whole: string, part: string) => part.length >= LEAST_LENGTH && whole.startsWith(part);
  return namesOn(reading).some((name) => name === own || opens(own, name) || opens(name, own));
}
