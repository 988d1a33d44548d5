// The evidence that ties a candidate to one field: the labels, classes, links and keys around it that speak of the field.
import { cellAround, looksLikeLabel } from '@ternary/page';
import { countBelow } from '@ternary/page/internal';
import type { Sought } from '../candidates/candidate.js';
import { PATTERNS } from '../kinds/shapes.js';
import { isTerm, type Match, type Phrase } from '../reading/mentions.js';
import { MAX_LABEL_LENGTH, type Reading, stepOf } from '../reading/reading.js';
import { MAX_SPAN_TEXTS, type Span } from '../reading/texts.js';
import type { Option } from './option.js';

/** The names of this many elements above a value's own count too. */
const LEVELS_ABOVE = 4;
/** A heading speaks of what follows it for this many texts. */
const HEADING_REACH = 40;
/** In characters, of the words beside a part of a text. */
const CONTEXT_LENGTH = 32;
/** In tokens, of an icon before its text. */
const ICON_REACH = 12;
/** These have names and no text, and are no icons. */
const UNSEEN = /^(?:meta|link|input)$/;

export class Cues {
  readonly #reading: Reading;
  readonly #sought: Sought;
  /** The texts that are nothing but a term of the field, or a heading with one. */
  readonly #headings: number[];

  constructor(reading: Reading, sought: Sought) {
    this.#reading = reading;
    this.#sought = sought;
    this.#headings = reading.speaking.filter((nth) => {
      const match = sought.terms.in(reading.phrases[nth]);
      return match?.strength && match.tier !== 'word' && (match.place === 'whole' || this.#isHeading(nth));
    });
  }

  /** The nearest of those before a text, or -1. */
  #headingBefore(nth: number): number {
    const count = countBelow(this.#headings, nth);
    return count > 0 ? this.#headings[count - 1] : -1;
  }

  note({ span, items, element, declared, before, after, texts, evidence }: Option): void {
    const { phraseOf } = this.#reading;
    if (declared) this.#note(evidence, 'key', declared.phrase, declared.source);
    if (element !== undefined) this.#names(evidence, element, element);
    // The letters of a code spell words by chance.
    const isCode = this.#sought.shape === 'code' && !texts[0].includes(' ') && /\d/.test(texts[0]);
    if (texts[0].length <= MAX_LABEL_LENGTH && element === undefined && !isCode)
      this.#note(evidence, 'self', phraseOf(texts[0]));
    // The words of another number are that number's.
    const lead =
      before
        ?.slice(-CONTEXT_LENGTH)
        .split(/\d|[|•·,;(/–]/)
        .at(-1) ?? '';
    const trail = after?.slice(0, CONTEXT_LENGTH).split(/\d|[|•·,;:–]|\s\//)[0] ?? '';
    const hasLead = /\p{L}/u.test(lead);
    const hasTrail = /\p{L}/u.test(trail);
    if (hasLead) this.#note(evidence, 'lead', phraseOf(lead), /\d/.test(before ?? '') ? 'between' : 'first');
    if (hasTrail) this.#note(evidence, 'trail', phraseOf(trail));
    if (!span) return;
    this.#neighbour(evidence, hasLead ? 'overLead' : 'previous', span, -1);
    if (!hasTrail) this.#neighbour(evidence, 'next', span, 1);
    const { holder, outer } = items?.[0] ?? span;
    this.#names(evidence, holder, outer);
    this.#around(evidence, span, holder);
  }

  /** Whether the phrase speaks of the field. `how` tells cues of one channel apart. */
  #note(evidence: string[], channel: string, phrase: Phrase, how?: string): boolean {
    const match = this.#sought.terms.in(phrase);
    if (!match && isTerm(phrase)) evidence.push(`${channel}:other`, ...(how ? [`${channel}:other:${how}`] : []));
    return this.#noteMatch(evidence, channel, match, how);
  }

  #noteMatch(evidence: string[], channel: string, match: Match | undefined, how?: string): boolean {
    if (!match) return false;
    const { tier, place } = match;
    if (tier === 'rival' || tier === 'word') evidence.push(`${channel}:${tier}`);
    else
      evidence.push(
        channel,
        ...(place !== 'inside' && !channel.endsWith('Filled') && !evidence.includes(`tier:${tier}`)
          ? [`tier:${tier}`]
          : []),
        `${channel}:${tier}`,
        `${channel}:${place}`,
        ...(how ? [`${channel}:${how}`, `${channel}:${place}:${how}`] : []),
      );
    return tier !== 'rival';
  }

  #isHeading(nth: number): boolean {
    return this.#reading.tagsAround(this.#reading.texts.span(nth, nth), 1).some((tag) => /^h\d$/.test(tag));
  }

  /** In a run of labels and values, a label is of the neighbour with which it shares the smaller element. */
  #neighbour(evidence: string[], channel: string, { first, last }: Span, step: 1 | -1): void {
    const { texts, phrases, page } = this.#reading;
    const [own, label] = step < 0 ? [first, first - 1] : [last, last + 1];
    if (label < 0 || label >= texts.length) return;
    const sizeWith = (other: number) =>
      other < 0 || other >= texts.length
        ? Number.POSITIVE_INFINITY
        : texts.countIn(texts.around(Math.min(label, other), Math.max(label, other)));
    const isMarked = looksLikeLabel(page, texts.at[label]);
    if (phrases[label].length === 0) {
      if (isMarked) evidence.push(`${channel}:unknown`);
      return;
    }
    // `In stock` has a word for a kind, and is a value itself.
    if (!isMarked && this.#sought.shape === 'prose' && PATTERNS.stock?.(texts.text(label)).length) return;
    // A text with a value of its own is no label of another.
    const isFilled = /\d|[:：] ?\S/.test(texts.text(label).replace(/(?<=\p{L})[ -]?1[03]\b|(?<=m)2/u, ''));
    const [near, far] = [sizeWith(own), sizeWith(label + step)];
    const tie = near < far ? 'tight' : near > far ? 'loose' : 'even';
    if (isFilled) this.#noteMatch(evidence, `${channel}Filled`, this.#sought.terms.in(phrases[label]));
    if (isFilled || !this.#note(evidence, channel, phrases[label], tie)) return;
    if (isMarked) evidence.push(`${channel}:marked`);
    const end = step < 0 ? last + 1 : first - 1;
    const isAll = near === last - first + 2 || texts.lines[end] !== texts.lines[end + step];
    evidence.push(`${channel}:${isAll ? 'all' : 'some'}`, `${channel}:size:${stepOf(near - (last - first + 2), 4)}`);
    const tags = this.#reading.tagsAround(texts.span(label, label), 1);
    if (tags.some((tag) => /^(?:a|button|option)$/.test(tag))) evidence.push(`${channel}:control`);
  }

  #nameOf(element: number): Match | undefined {
    const phrases = this.#reading.names[element];
    if (!phrases) return undefined;
    let best: Match | undefined;
    for (const phrase of phrases) {
      const match = this.#sought.terms.in(phrase);
      // `price old-price` is the old price.
      if (match?.tier === 'rival') return match;
      if (match && (!best || match.strength > best.strength)) best = match;
    }
    return best;
  }

  #names(evidence: string[], holder: number, outer: number): void {
    const { tokens, texts } = this.#reading;
    let best: Map<string, Match> | undefined;
    for (let up = holder, level = 0; up > 0 && level <= LEVELS_ABOVE; up = tokens.parents[up]) {
      if (outer < 0 || up < outer) level++;
      const match = this.#nameOf(up);
      if (!match) continue;
      best ??= new Map();
      const count = texts.countIn(up);
      const channel =
        level === 0 ? 'named' : count <= 6 ? 'inNamed' : count <= MAX_SPAN_TEXTS ? 'inNamedBox' : 'inNamedPart';
      const known = best.get(channel);
      if (known?.tier !== 'rival' && (match.tier === 'rival' || match.strength > (known?.strength ?? 0)))
        best.set(channel, match);
    }
    for (const [channel, match] of best ?? []) this.#noteMatch(evidence, channel, match);
  }

  /** The heading above, the header of its column, the icon before it, the names inside it, and where it links to. */
  #around(evidence: string[], span: Span, holder: number): void {
    const { tokens, texts, phraseOf } = this.#reading;
    const { first, last } = span;
    const heading = this.#headingBefore(first);
    if (heading >= 0 && first - heading <= HEADING_REACH) {
      const isHeading = this.#isHeading(heading);
      let isParted = false;
      for (let nth = heading + 1; nth < first && !isParted; nth++)
        isParted = isHeading ? this.#isHeading(nth) : looksLikeLabel(this.#reading.page, texts.at[nth]);
      evidence.push(`under:${isHeading}:${stepOf(first - heading - 1, 4)}`, `under:${isHeading}:${isParted}`);
    }
    if (this.#headingBefore(last) >= first) evidence.push('overHeading');
    const tags = this.#reading.tagsAround(span);
    const header = tags.includes('td') ? cellAround(tokens, texts.at[first])?.header : undefined;
    if (header) this.#note(evidence, 'header', phraseOf(header.slice(0, MAX_LABEL_LENGTH)));
    const from = Math.max(texts.at[first - 1] ?? 0, texts.at[first] - ICON_REACH);
    for (let at = from; at < texts.at[first]; at++)
      if (
        tokens.ends[at] < texts.at[first] &&
        !UNSEEN.test(tokens.name(at)) &&
        this.#noteMatch(evidence, 'icon', this.#nameOf(at))
      )
        break;
    for (
      let at = texts.at[first] - 1;
      last > first && at < Math.min(texts.at[last], texts.at[first] + ICON_REACH);
      at++
    )
      if (at > holder && this.#noteMatch(evidence, 'holdsNamed', this.#nameOf(at))) break;
    for (let up = holder, level = 0; up > 0 && level < 3; up = tokens.parents[up], level++) {
      const address = tokens.name(up) === 'a' ? tokens.attribute(up, 'href') : undefined;
      if (address === undefined) continue;
      // The last part of an address is the value, and the parts before it say what that is.
      const folders = address.slice(0, 120).replace(/^\w+:\/\/[^/]+|[^/=:]*\/?$/g, '');
      this.#noteMatch(evidence, 'link', this.#sought.terms.in(phraseOf(folders)));
      break;
    }
  }
}
