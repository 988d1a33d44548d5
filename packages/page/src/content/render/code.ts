// The text of a `pre` element with its white space, and its language.
import { decode, isBlock, TokenKind, type Tokens, tokenize } from '@ternary/tokenizer';
import { decodeHTML } from 'entities/decode';
import { isUnseen } from '../../visibility.js';
import { isTextless } from '../blocks.js';
import { type Code, type PageSource, withoutControls } from './document.js';

/** Comments, and tags that the parser dropped. */
const MARKUP = /<!--.*?(?:-->|$)|<[a-z/!?][^>]*>?/gis;
const NAMED_LANGUAGE =
  /(?:^|\s)(?:language-|lang-|highlight-(?:source-)?|brush: ?|sourceCode )([\w+#-]{1,30})(?=[\s;]|$)/;
const LANGUAGE = /^[\w+#-]{1,30}$/;
const NO_LANGUAGE = /^(none|default|text|plain|plaintext|undefined)$/;
const LINE_NUMBERS = /(?:^|\s)(?:linenos?|lnt?|line-?number|gutter)(?:\s|$)/;
/** Highlighters name the language on the `code` inside, or on one of this many elements around. */
const LANGUAGE_REACH = 3;

function languageOf(tokens: Tokens, pre: number): string {
  const elements = tokens.name(pre + 1) === 'code' ? [pre + 1] : [];
  for (let at = pre; at >= 0 && elements.length <= LANGUAGE_REACH; at = tokens.parents[at]) elements.push(at);
  for (const at of elements) {
    const declared = tokens.attribute(at, 'data-language') ?? tokens.attribute(at, 'data-lang');
    const name = declared ?? NAMED_LANGUAGE.exec(tokens.attribute(at, 'class') ?? '')?.[1];
    if (name && LANGUAGE.test(name)) return NO_LANGUAGE.test(name) ? '' : name.toLowerCase();
  }
  return '';
}

const visibleOf = (text: string): string => text.replace(/[\s\u00ad\u200b\u2060]+/g, '');

/** The same tokens with their positions, which takes the slower parser. */
function placed(tokens: Tokens, { content, contentType }: PageSource): { text: string; twin: Tokens } | undefined {
  if (content === undefined) return undefined;
  const text = typeof content === 'string' ? content.replace(/^\ufeff/, '') : decode(content, { contentType }).text;
  // The page has passed its limits once.
  const limits = { maxBytes: Number.MAX_SAFE_INTEGER, maxDepth: Number.MAX_SAFE_INTEGER };
  const twin = tokenize(text, { contentType, syntax: tokens.syntax, positions: true, ...limits });
  return twin.length === tokens.length ? { text, twin } : undefined;
}

const placings = new WeakMap<Tokens, ReturnType<typeof placed>>();

/** `isWanted` says which of the element's text tokens to take. */
export function codeAt(tokens: Tokens, pre: number, source: PageSource, isWanted: (at: number) => boolean): Code {
  if (source.content !== undefined && !placings.has(tokens)) placings.set(tokens, placed(tokens, source));
  const placing = source.content === undefined ? undefined : placings.get(tokens);
  const written = (start: number, end: number) => decodeHTML(placing?.text.slice(start, end).replace(MARKUP, '') ?? '');
  const pieces: string[] = [];
  const add = (piece: string) => piece && pieces.push(piece);
  let reached = placing?.twin.position(pre)?.end;
  for (let at = pre + 1; at < tokens.ends[pre]; at++) {
    const isText = tokens.kinds[at] === TokenKind.Text;
    // A text is read from tag to tag, with the white space around it.
    const until = isText
      ? (placing?.twin.position(at + 1)?.start ?? placing?.twin.position(at)?.end)
      : placing?.twin.position(at)?.start;
    const exact = until === undefined || reached === undefined ? undefined : written(reached, until);
    const isExact = exact !== undefined && visibleOf(exact) === visibleOf(tokens.text(at));
    // The space before an implied tag is found with what is written next.
    if (isText ? isWanted(at) : !placing || until !== undefined)
      add(isExact ? exact : (tokens.hasSpaceBefore(at) ? ' ' : '') + tokens.text(at));
    if (isText) {
      reached = until;
      continue;
    }
    if (tokens.name(at) === 'br') {
      add('\n');
    } else if (isUnseen(tokens, at) || isTextless(tokens, at) || isFurniture(tokens, at)) {
      at = tokens.ends[at];
    } else if (isBlock(tokens.name(at)) && pieces.length > 0 && !pieces.at(-1)?.endsWith('\n')) {
      add('\n');
    }
    reached = placing?.twin.position(at)?.end ?? reached;
  }
  const lines = withoutControls(pieces.join('').replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ')).split('\n');
  const text = lines.map((line) => line.trimEnd()).join('\n');
  return { type: 'code', text: text.replace(/^\n+/, '').trimEnd(), language: languageOf(tokens, pre) };
}

function isFurniture(tokens: Tokens, at: number): boolean {
  if (tokens.kinds[at] !== TokenKind.Open) return false;
  return tokens.name(at) === 'button' || LINE_NUMBERS.test(tokens.attribute(at, 'class') ?? '');
}
