// The parts of a page that are about other things than its own: cards, the cart, and what follows "You may also like".
import { byObject, countBetween } from '@ternary/page/internal';
import { TokenKind } from '@ternary/tokenizer';
import type { Reading } from './reading.js';

const MAX_CARD_TEXTS = 30;
const MAX_HEADING_LENGTH = 70;
/** In texts after the headline. */
const HEADING_REACH = 600;

const CART = /(?<!to.?)(?:cart|basket|warenkorb|panier|carrito|carrinho|carrello|winkelwagen|koszyk|kosik)/i;
const OTHERS =
  /^(?:related|similar|recommended|recently viewed|more (?:from|like)|other (?:products|items)|frequently bought|customers (?:who|also)|ähnliche|kunden (?:kauften|haben|, die)|zuletzt angesehen|vous aimerez|quem (?:viu|comprou)|veja também|gerelateerde|vergelijkbare|anderen bekeken|podobn|související|похожие|с этим товаром|benzer|関連商品)|(?:may|might|['’]ll) also|also (?:like|bought|viewed)|(?:similaires|associés|relacionad[oa]s|similares|semelhantes|correlati|simili)$|interessieren|interesar|interessarti/i;
const TO_A_PAGE = /^(?!#|javascript:|mailto:|tel:)(?!.*\.(?:jpe?g|png|gif|webp|pdf)(?:\?|$))./i;

/**
 * - `card`: one of several like things that each have a picture and lead to another page.
 * - `tile`: a picture and a text that lead to the same other page.
 * - `entry`: one of several like things that open with a link.
 */
export type Other = 'card' | 'tile' | 'entry' | 'cart';

/** By path, the elements that have it. */
export const twinsOn: (reading: Reading) => ReadonlyMap<number, readonly number[]> = byObject(({ texts }: Reading) => {
  const twins = new Map<number, number[]>();
  for (const at of texts.elements) if (!twins.get(texts.paths[at])?.push(at)) twins.set(texts.paths[at], [at]);
  return twins;
});

const linksOn = byObject(({ texts }: Reading) => texts.tagged('a'));

function kindOf(reading: Reading, element: number): Other | undefined {
  const { tokens, texts, headline } = reading;
  const first = texts.next[element];
  if (
    first < (headline?.first ?? 0) &&
    ['class', 'id', 'href'].some((name) => CART.test(tokens.attribute(element, name) ?? ''))
  )
    return 'cart';
  if (countBetween(linksOn(reading), element, tokens.ends[element]) === 0) return undefined;
  const [pictured, worded] = [new Set<string>(), new Set<string>()];
  let [link, address, hasPicture, opensWithLink] = [-1, '', false, false];
  for (let at = element; at < tokens.ends[element]; at++) {
    if (tokens.kinds[at] === TokenKind.Text || tokens.kinds[at] === TokenKind.Close) continue;
    const name = tokens.name(at);
    if (name === 'img') {
      hasPicture = true;
      if (at < tokens.ends[link]) pictured.add(address);
    } else if (name === 'a' && TO_A_PAGE.test(tokens.attribute(at, 'href')?.slice(0, 300) ?? '')) {
      [link, address] = [at, tokens.attribute(at, 'href') as string];
      if (texts.countIn(at) === 0) continue;
      worded.add(address);
      opensWithLink ||= texts.next[at] === first && texts.countIn(at) < texts.countIn(element);
    }
  }
  const isOneOfSeveral = (twinsOn(reading).get(texts.paths[element])?.length ?? 0) > 1;
  if (isOneOfSeveral && hasPicture && link >= 0) return 'card';
  if ([...pictured].some((each) => worded.has(each))) return 'tile';
  return isOneOfSeveral && opensWithLink && !/^(?:td|dd)$/.test(tokens.name(element)) ? 'entry' : undefined;
}

const knownOn = byObject((_: Reading) => new Map<number, Other | undefined>());

/** What an element is in, of the small parts that do not hold the headline. */
export function otherAround(reading: Reading, element: number): Other | undefined {
  const { texts, tokens, headline } = reading;
  const middle = texts.at[headline?.first ?? 0];
  if (element <= 0 || texts.countIn(element) > MAX_CARD_TEXTS || (element < middle && middle < tokens.ends[element]))
    return undefined;
  const known = knownOn(reading);
  if (!known.has(element)) {
    const [own, outer] = [kindOf(reading, element), otherAround(reading, tokens.parents[element])];
    known.set(element, own === 'card' ? own : (outer ?? own));
  }
  return known.get(element);
}

/** The number of the first text after the headline that announces other things. A tab's link does not. */
export const othersStartOn: (reading: Reading) => number = byObject((reading: Reading) => {
  const { texts, headline } = reading;
  const from = (headline?.last ?? 0) + 1;
  for (let nth = from; nth < Math.min(texts.length, from + HEADING_REACH); nth++) {
    const text = texts.text(nth);
    if (text.length > MAX_HEADING_LENGTH || !OTHERS.test(text)) continue;
    if (!reading.tagsAround(texts.span(nth, nth), 1).some((tag) => tag === 'a' || tag === 'button')) return nth;
  }
  return texts.length;
});

/** Whether an element is in a card or an entry that follows such an announcement. */
export function isOfOthers(reading: Reading, element: number): boolean {
  const other = otherAround(reading, element);
  return other !== undefined && reading.texts.next[element] >= othersStartOn(reading);
}
