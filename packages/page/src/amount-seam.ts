// An amount, its unit and what is measured often have an element each, which a style sheet alone keeps apart.
import { TokenKind, type Tokens } from '@ternary/tokenizer';

const MAX_LENGTH = 40;
const AMOUNT = /^[\d¼-¾⅐-⅞][\d¼-¾⅐-⅞.,/⁄ –-]*?(?:[\d¼-¾⅐-⅞]|(?<=[\d¼-¾⅐-⅞] ?)(\p{L}+\.?(?: \p{L}+)?)|$)$/u;
/** Not the rest of a code such as `100AB7`, and not the ending of an ordinal. */
const WORD = /^(?!(?:st|nd|rd|th|ème|er|s)(?!\p{L}))(?:\p{Lu}\p{Ll}|\p{Ll})\p{Ll}*(?![\p{L}\d])/u;
const WITHIN_WORDS = /^(?:mark|sup|sub|wbr)$/;

/** Whether a space belongs between two texts that touch, as in `<b>2</b><i>cups</i>flour`. `line` ends with the first. */
export function followsAmount(tokens: Tokens, line: string, before: number, after: number): boolean {
  const amount = line.length <= MAX_LENGTH && after > before + 1 && AMOUNT.exec(line);
  const word = amount && WORD.exec(tokens.text(after))?.[0];
  if (!amount || !word) return false;
  for (let at = before + 1; at < after; at++) if (WITHIN_WORDS.test(tokens.name(at))) return false;
  const areSiblings = tokens.kinds[before + 1] === TokenKind.Close && tokens.kinds[after - 1] === TokenKind.Open;
  if (!areSiblings && word.length < 3) return false;
  if (!amount[1] || tokens.text(before) === amount[1]) return true;
  // Editors split words between like elements.
  const [one, other] = [before, after].map((text) => tokens.parents[text]);
  return tokens.name(one) !== tokens.name(other) || tokens.attribute(one, 'class') !== tokens.attribute(other, 'class');
}
