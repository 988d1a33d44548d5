// Who may have written a page: those whom it declares, and the names in its bylines.
import { isJsonObject, listOf, metaOf, metaTagsOf, textOfJson, typesOf, visibleText } from '@ternary/page';
import { isApart } from '@ternary/page/internal';
import { TokenKind, type Tokens, wordsOf } from '@ternary/tokenizer';
import { fold } from '@ternary/values';
import { type Candidate, Candidates } from '../kind.js';
import { type Reading, stepOf } from '../reading.js';
import { beforeDate } from './date.js';

const MAX_BYLINE_LENGTH = 200;
/** An element of more holds more than a name. */
const MAX_NAME_TOKENS = 100;
const AUTHOR_KEY = /author$|creator$|^byl$/i;
const AUTHOR_NAME = /author|byline|writer|contributor|user-?name|poster/i;
const AUTHOR_ADDRESS = /\/(?:authors?|by|contributors?|profiles?|people|team|staff|users?|members?|u)\/./i;
const BY =
  /(?:^|\s)(?:[Bb]y|BY|[Aa]uthors?:|Autor(?:in)?:|Auteur ?:)(?::? |:?$|(?=\p{Lu}\p{Ll}))|^(?:[Vv]on|[Pp]ar|[Pp]or|[Dd]oor):? /u;
const AFTER_NAME =
  /\s*[|•·⋅●»/(–—]|\s-\s|\s(?:on|in|at|am|le|el)(?:\s|$)|\s?(?:Last )?(?:Updated|Published|Posted|Reviewed|Edited)/;
/** A name with no word to mark it counts within this many blocks of the heading. */
const REACH = 6;
const BARE_NAME = /^\p{Lu}[\p{L}.'’-]+(?: \p{Lu}[\p{L}.'’-]*){1,3}(?:,|$)/u;

function nameIn(byline: string): string {
  const by = BY.exec(byline);
  const [name] = beforeDate(by ? byline.slice(by.index + by[0].length) : byline).split(AFTER_NAME);
  return /^https?:|^@/.test(name)
    ? ''
    : name
        .replace(/[\s,:;*-]+$/, '')
        .replace(/^"(.*)"$/, '$1')
        .trim();
}

/** `Ann Lee` of `Ann Lee Leaf News` or `Ann Lee, for Leaf News`. In `Staff of Leaf News`, the publisher is part of the name. */
function withoutPublisher(name: string, publishers: readonly string[]): string {
  const words = name.split(' ');
  const at = words.findIndex((_, nth) => nth >= 2 && publishers.includes(fold(words.slice(nth).join(' '))));
  const rest = words
    .slice(0, at)
    .join(' ')
    .replace(/,?(?: (?:for|from))?(?: [Tt]he)?$/, '');
  return at >= 0 && rest.includes(' ') && !/ (?:of|and|&)$/.test(rest) ? rest : name;
}

/** An element's text, with a space between the elements that a style sheet must be keeping apart. */
function spacedText(tokens: Tokens, element: number): string {
  let [text, before] = [visibleText(tokens, element), -1];
  for (let at = element; at < tokens.ends[element]; at++) {
    if (tokens.kinds[at] !== TokenKind.Text) continue;
    const pair = before >= 0 && isApart(tokens, before, at) ? [tokens.text(before), tokens.text(at)] : undefined;
    if (pair) text = text.replace(pair.join(''), () => pair.join(' '));
    before = at;
  }
  return text;
}

/** What an element inside a line says of being an author's name. */
function marksOf(tokens: Tokens, at: number): string[] {
  const names = ['class', 'rel', 'itemprop'].map((name) => tokens.attribute(at, name) ?? '').join(' ');
  const marks = AUTHOR_NAME.test(names) ? ['marked', ...wordsOf(names).map((word) => `marked:${word}`)] : [];
  return AUTHOR_ADDRESS.test(tokens.attribute(at, 'href') ?? '') ? [...marks, 'profile'] : marks;
}

export function authorCandidates(reading: Reading): Candidate[] {
  const { tokens, layout, things, heading } = reading;
  const candidates = new Candidates();
  const site = fold(metaOf(tokens, 'og:site_name') ?? '');
  const publishers = [site, ...things.map(({ publisher }) => fold(textOfJson(publisher) ?? ''))].filter(Boolean);
  const add = (written: string, evidence: string[], nth?: number): void => {
    if (written.length > MAX_BYLINE_LENGTH || !/\p{L}/u.test(written)) return;
    const name = withoutPublisher(written, publishers);
    const key = fold(name.replace(/ (and|&) /g, ' '));
    const words = name.split(' ');
    const traits = [`words:${stepOf(words.length)}`, ...wordsOf(name).map((word) => `has:${word}`)];
    if (words.every((word) => /^(\p{Lu}|and$|&$)/u.test(word))) traits.push('capitals');
    if (/\d/.test(name)) traits.push('digits');
    if (name.includes(',')) traits.push('comma');
    if (site && key.includes(site)) traits.push('site');
    candidates.add(key, name, [...evidence, ...traits], nth === undefined ? [] : reading.placeOf(nth));
  };

  for (const thing of things) {
    const authors = listOf(thing.author ?? thing.creator);
    const types = authors.filter(isJsonObject).flatMap(typesOf);
    const names = new Set(
      authors.map((author) => nameIn(textOfJson(author)?.slice(0, MAX_BYLINE_LENGTH) ?? '')).filter(Boolean),
    );
    add([...names].join(', '), [
      'declared',
      ...types.map((type) => `declared:${type}`),
      ...typesOf(thing).map((type) => `of:${type}`),
    ]);
  }
  const tags = metaTagsOf(tokens).filter(
    ({ key, content }) => AUTHOR_KEY.test(key) && content.length <= MAX_BYLINE_LENGTH,
  );
  const byKey = new Map<string, Set<string>>();
  for (const { key, content } of tags) byKey.set(key, (byKey.get(key) ?? new Set()).add(nameIn(content)));
  for (const [key, names] of byKey) add([...names].filter(Boolean).join(', '), ['meta', `meta:${key.toLowerCase()}`]);

  let shown = 0;
  for (const [nth, { text, from, to }] of layout.blocks.entries()) {
    if (text.length > MAX_BYLINE_LENGTH || candidates.isFull || reading.isOfAnotherPage(nth)) continue;
    const before = layout.blocks[nth - 1]?.text.slice(-MAX_BYLINE_LENGTH) ?? '';
    const by = BY.exec(text);
    const box = layout.boxOf[nth];
    const evidence: string[] = [];
    if (by && /^\p{Lu}/u.test(text.slice(by.index + by[0].length)))
      evidence.push('by', `by:${wordsOf(text.slice(0, by.index)).at(-1) ?? ''}`);
    if (/(?:^|\s)(?:by|authors?):?$/i.test(before)) evidence.push('afterBy', `by:${wordsOf(before).at(-2) ?? ''}`);
    if ([box, box.parent].some((each) => each?.names.some((name) => AUTHOR_NAME.test(name)))) evidence.push('named');
    if (Math.abs(nth - heading) <= REACH && BARE_NAME.test(nameIn(text))) evidence.push('bare');
    if (evidence.length > 0) add(nameIn(text), [...evidence, `order:${stepOf(shown++)}`], nth);
    for (let at = from; at < to; at++) {
      const marks =
        tokens.kinds[at] === TokenKind.Open && tokens.ends[at] <= Math.min(to, at + MAX_NAME_TOKENS)
          ? marksOf(tokens, at)
          : [];
      if (marks.length > 0) add(nameIn(spacedText(tokens, at)), marks, nth);
    }
  }
  candidates.markRivalsOf('declared');
  return candidates.all;
}
