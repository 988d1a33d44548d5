// Values that a page names itself, by a label, a class or a key. They teach what a field of any name looks like.
import { inlineLabel, jsonLdOf, looksLikeLabel, PageText, regionKindAt, textOfJson } from '@ternary/page';
import { hashed } from '@ternary/page/internal';
import { isJsonObject, tokenize } from '@ternary/tokenizer';
import { kindNamed } from '../src/kinds/terms.js';
import { Texts } from '../src/reading/texts.js';
import type { LabelledPage } from './labelled.js';

/** How many of each a page gives. */
const TAKEN = { labels: 3, classes: 1, keys: 1 };
const MAX_VALUE_LENGTH = 80;
/** A page has several things that are called so, and only its labellers can tell which is meant. */
const CONTESTED =
  /^(?:title|model|price|old_price|author|date|description|text|paragraphs|image|images|url|availability|rating)$/;

type Named = readonly [name: string, value: string];

function labelsIn(texts: Texts): Named[] {
  const page = new PageText(texts.tokens);
  const opens = (nth: number) => texts.lines[nth - 1] !== texts.lines[nth];
  return texts.at.flatMap((at, nth): Named[] => {
    const [text, region] = [texts.text(nth), regionKindAt(texts.tokens, at)];
    if (!opens(nth) || texts.seen[nth] > 1 || (region && region !== 'main')) return [];
    const label = inlineLabel(text);
    if (label) return opens(nth + 1) ? [[label, text.slice(label.length)]] : [];
    const isPair = nth + 1 < texts.length && looksLikeLabel(page, at) && !looksLikeLabel(page, texts.at[nth + 1]);
    // The two are all of one element, or the value is a `dd`.
    const isAlone =
      isPair &&
      (texts.countIn(texts.around(nth, nth + 1)) === 2 ||
        texts.tokens.name(texts.span(nth + 1, nth + 1).outer) === 'dd');
    return isAlone ? [[text, texts.text(nth + 1).replace(/^[:：]/, '')]] : [];
  });
}

function classesIn(texts: Texts): Named[] {
  return texts.elements.flatMap((at): Named[] => {
    const [name, ...more] = texts.tokens.classes(at);
    const isValue =
      more.length === 0 && texts.countIn(at) === 1 && (regionKindAt(texts.tokens, at) ?? 'main') === 'main';
    return isValue && /^[a-z]{4,}-[a-z]{4,}$/.test(name) ? [[name, texts.text(texts.next[at])]] : [];
  });
}

function keysIn({ tokens }: Texts): Named[] {
  const entries = jsonLdOf(tokens).flatMap((thing) => (isJsonObject(thing) ? Object.entries(thing) : []));
  return entries.flatMap(([key, value]): Named[] =>
    typeof value === 'string' && /^[a-z]/.test(key) && !/^http/.test(value) ? [[key, textOfJson(value) ?? '']] : [],
  );
}

export function namedValuesOf(page: LabelledPage): LabelledPage {
  const texts = new Texts(tokenize(page.content));
  const some = (all: readonly Named[], count: number) =>
    all
      .filter(
        ([name, value]) => /\p{L}{3}/u.test(name) && name.split(' ').length <= 3 && value.length <= MAX_VALUE_LENGTH,
      )
      .filter(
        ([name]) => all.filter(([other]) => other === name).length === 1 && !CONTESTED.test(kindNamed(name) ?? ''),
      )
      .sort(([a], [b]) => hashed(texts.length, a) - hashed(texts.length, b))
      .slice(0, count);
  const named = [
    ...some(labelsIn(texts), TAKEN.labels),
    ...some(classesIn(texts), TAKEN.classes),
    ...some(keysIn(texts), TAKEN.keys),
  ];
  return {
    ...page,
    values: Object.fromEntries(named.map(([name, value]) => [name.replace(/[:：]$/, ''), [value.trim()]])),
  };
}
