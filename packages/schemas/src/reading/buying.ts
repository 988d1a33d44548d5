// The controls by which a page's thing is bought.
import { byObject } from '@ternary/page/internal';
import type { Reading } from './reading.js';
import { Seen } from './texts.js';

const BUY =
  /^\W*(?:add to (?:\w+ )?(?:cart|bag|basket|trolley)|buy(?: it)?(?: now)?$|pre-?order|in den (?:warenkorb|einkaufswagen)|(?:jetzt )?kaufen|ajouter au panier|acheter|(?:añadir|agregar|adicionar) (?:al?|ao|à) |comprar|aggiungi al carrello|acquista|in (?:mijn |de )?winkel|(?:dodaj )?do koszyka|(?:přidat |vložit )?do košíku|koupit|lägg i (?:varu|kund)|læg i kurv|legg i handle|lisää ostoskoriin|sepete ekle|(?:добавить )?в корзину|купить|カートに|(?:買い物)?かごに|加入购物车|加入購物車|立即购买|장바구니|바로 ?구매)/i;
const MAX_LENGTH = 40;
/** In texts. Further from the headline, a control is another thing's. */
const REACH = { before: 80, after: 200 };

export interface BuyControl {
  /** The number of its text, or of the one after it. */
  readonly nth: number;
  readonly isEnabled: boolean;
}

export const buyControlsOn: (reading: Reading) => BuyControl[] = byObject(({ texts, tokens, headline }: Reading) => {
  const middle = headline?.first ?? 0;
  const [from, to] = [Math.max(0, middle - REACH.before), Math.min(texts.length, middle + REACH.after)];
  const isOff = (at: number) => at > 0 && tokens.attribute(at, 'disabled') !== undefined;
  const controls: BuyControl[] = [];
  for (let nth = from; nth < to; nth++) {
    const [text, holder] = [texts.text(nth), tokens.parents[texts.at[nth]]];
    if (text.length <= MAX_LENGTH && BUY.test(text))
      controls.push({
        nth,
        isEnabled: texts.seen[nth] === Seen.Shown && !isOff(holder) && !isOff(tokens.parents[holder]),
      });
  }
  const end = texts.at[to] ?? tokens.length;
  for (let at = tokens.nextElement('input', texts.at[from] ?? 0); at >= 0 && at < end; ) {
    if (BUY.test(tokens.attribute(at, 'value') ?? '')) controls.push({ nth: texts.next[at], isEnabled: !isOff(at) });
    at = tokens.nextElement('input', at + 1);
  }
  return controls.sort((a, b) => a.nth - b.nth);
});
