// The text of a `pre` element with its white space, and its language.
import { isBlock, TokenKind, type Tokens } from '@ternary/tokenizer';
import { isUnseen } from '../../visibility.js';
import { isTextless } from '../blocks.js';
import { type Code, withoutControls } from './document.js';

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

/** `isWanted` says which of the element's text tokens to take. */
export function codeAt(tokens: Tokens, pre: number, isWanted: (at: number) => boolean): Code {
  const pieces: string[] = [];
  const add = (piece: string) => piece && pieces.push(piece);
  for (let at = pre + 1; at < tokens.ends[pre]; at++) {
    const isText = tokens.kinds[at] === TokenKind.Text;
    if (!isText || isWanted(at)) add(tokens.verbatim(at));
    if (isText) continue;
    if (tokens.name(at) === 'br') {
      add('\n');
    } else if (isUnseen(tokens, at) || isTextless(tokens, at) || isFurniture(tokens, at)) {
      at = tokens.ends[at];
    } else if (isBlock(tokens.name(at)) && pieces.length > 0 && !pieces.at(-1)?.endsWith('\n')) {
      add('\n');
    }
  }
  const lines = withoutControls(pieces.join('').replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ')).split('\n');
  const text = lines.map((line) => line.trimEnd()).join('\n');
  return { type: 'code', text: text.replace(/^\n+/, '').trimEnd(), language: languageOf(tokens, pre) };
}

function isFurniture(tokens: Tokens, at: number): boolean {
  if (tokens.kinds[at] !== TokenKind.Open) return false;
  return tokens.name(at) === 'button' || LINE_NUMBERS.test(tokens.attribute(at, 'class') ?? '');
}
