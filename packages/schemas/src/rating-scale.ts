// What a rating is out of.
import { jsonLdOf, microdataOf, textOfJson } from '@ternary/page';
import { isJsonObject, type Json, TokenKind, type Tokens } from '@ternary/tokenizer';

const OUT_OF =
  /^ ?(?:(?:stars?|points?|sterne?|étoiles?) )?(?:[/／]|out of|of|von|sur|de|em|su|van|uit|av|af|ud af|z|na|из|з) ?(100|20|10|[3-7])(?:[.,]0)?(?![.,/]?\d)/iu;
const NUMBER = /\d+(?:[.,]\d+)?/;
const SPOKEN = ['aria-label', 'title', 'alt'];
/** In tokens: `8.1`, `/` and `10` may each have an element. */
const REACH = 12;
/** schema.org takes a rating with no `bestRating` to be out of this. */
const DEFAULT_BEST = 5;
/** A page shows 4.5 for the 4.46 that it declares. */
const ROUNDING = 0.1;
const MAX_DEPTH = 4;

const numberIn = (text = '') => Number(NUMBER.exec(text)?.[0].replace(',', '.'));

/** Where a text has the rating, and goes on to say what that is out of. */
function statedIn(text: string, rating: string): string | undefined {
  for (let at = text.indexOf(rating); at >= 0; at = text.indexOf(rating, at + 1)) {
    const scale = !/[\d.,/]/.test(text[at - 1] ?? '') && OUT_OF.exec(text.substr(at + rating.length, 32))?.[1];
    if (scale && numberIn(rating) <= Number(scale)) return scale;
  }
  return undefined;
}

function shownOn(tokens: Tokens, rating: string): string | undefined {
  for (let at = 0; at < tokens.length; at++) {
    let text = '';
    if (tokens.kinds[at] === TokenKind.Open) text = SPOKEN.map((name) => tokens.attribute(at, name)).join('\n');
    else if (tokens.kinds[at] === TokenKind.Text && tokens.text(at).includes(rating))
      for (let next = at; next < Math.min(tokens.length, at + REACH); next++)
        if (tokens.kinds[next] === TokenKind.Text) text += `${tokens.text(next)} `;
    const scale = statedIn(text, rating);
    if (scale) return scale;
  }
  return undefined;
}

function declaredIn(value: Json, rating: number, depth = 0): string | undefined {
  if (typeof value !== 'object' || !value || depth > MAX_DEPTH) return undefined;
  if (isJsonObject(value) && Math.abs(numberIn(textOfJson(value.ratingValue)) - rating) < ROUNDING) {
    const best = numberIn(textOfJson(value.bestRating)) || DEFAULT_BEST;
    return rating <= best ? String(best) : undefined;
  }
  for (const inner of Object.values(value)) {
    const scale = declaredIn(inner as Json, rating, depth + 1);
    if (scale) return scale;
  }
  return undefined;
}

/** Undefined where the page does not say. */
export function scaleOf(rating: string, tokens: Tokens): string | undefined {
  const number = NUMBER.exec(rating)?.[0];
  if (!number) return undefined;
  if (rating.includes('%')) return '100';
  return (
    statedIn(rating, number) ??
    declaredIn([...jsonLdOf(tokens), ...microdataOf(tokens)], numberIn(number)) ??
    shownOn(tokens, number)
  );
}
