// The options of a `select`, which a reader sees on a click.
import type { Tokens } from '@ternary/tokenizer';

/** A `select` with more tokens than this, a dozen options, lists countries or dates, unless it is named for variants. */
const MAX_PLAIN_TOKENS = 40;

const VARIANTS =
  /size|colou?r|variant|variation|attribute|option|flavou?r|material|gr(ö|oe)(ß|ss)e|farbe|taille|couleur|talla/i;
const SETTINGS = /sort|order|lang|locale|currency|country|qty|quantity|page|search|categor|month|year/i;
const PROMPT = /^[-–— ]*(?:(?:please )?(?:choose|select|pick)\b|bitte |choisi|seleccion|$)/i;

/** Whether a `select` tells of the page's subject, as its sizes do, and is no setting of the site. */
export function offersChoices(tokens: Tokens, select: number): boolean {
  const names = ['name', 'id', 'class'].map((name) => tokens.attribute(select, name) ?? '').join(' ');
  return !SETTINGS.test(names) && (VARIANTS.test(names) || tokens.ends[select] - select <= MAX_PLAIN_TOKENS);
}

/** Whether an element is an option that only asks for a choice, as `Choose a size` does. */
export function isPrompt(tokens: Tokens, at: number): boolean {
  return tokens.name(at) === 'option' && (tokens.attribute(at, 'value') === '' || PROMPT.test(tokens.text(at + 1)));
}
