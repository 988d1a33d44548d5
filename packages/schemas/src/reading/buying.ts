// The controls by which a page's thing is bought.
import { byObject } from '@ternary/page/internal';
import { otherAround } from './others.js';
import type { Reading } from './reading.js';
import { Seen } from './texts.js';

const BUY =
  /^\W*(?:add to (?:\w+ )?(?:cart|bag|basket|trolley)|buy(?: it)?(?: now)?$|pre-?order|in den (?:warenkorb|einkaufswagen)|(?:jetzt )?kaufen|ajouter au panier|acheter|(?:añadir|agregar|adicionar) (?:al?|ao|à) |comprar|aggiungi al carrello|acquista|in (?:mijn |de )?winkel|(?:dodaj )?do koszyka|(?:přidat |vložit )?do košíku|koupit|kosárba|adaug[aă] [iî]n co[sș]|köp(?: nu)?$|kjøp(?: nå)?$|køb(?: nu)?$|bestel(?:len| nu)?$|order now|купити|додати (?:в|до) кошик|(?:προσθήκη )?στο καλάθι|lägg i (?:varu|kund)|læg i kurv|legg i handle|lisää ostoskoriin|sepete ekle|(?:добавить )?в корзину|купить|カートに|(?:買い物)?かごに|加入购物车|加入購物車|立即购买|장바구니|바로 ?구매)/i;
const MAX_LENGTH = 40;
/** In texts. Further from the headline, a control is another thing's. */
const REACH = { before: 80, after: 200 };

export interface BuyControl {
  /** The number of its text, or of the one after it. */
  readonly nth: number;
  readonly isEnabled: boolean;
}

function reachOf({ texts, headline }: Reading): [from: number, to: number] {
  const middle = headline?.first ?? 0;
  return [Math.max(0, middle - REACH.before), Math.min(texts.length, middle + REACH.after)];
}

/** What the buttons and pictures near the headline say, which is no text of the page. */
export const captionsOn: (reading: Reading) => { element: number; text: string }[] = byObject((reading: Reading) => {
  const { texts, tokens } = reading;
  const [from, to] = reachOf(reading);
  return texts
    .tagged('input', 'img')
    .filter((at) => texts.next[at] >= from && texts.next[at] <= to)
    .flatMap((element) => {
      const isButton = /^(?:submit|button)$/.test(tokens.attribute(element, 'type') ?? '');
      const text = tokens.attribute(element, isButton ? 'value' : 'alt');
      return text && text.length <= MAX_LENGTH ? { element, text } : [];
    });
});

export const buyControlsOn: (reading: Reading) => BuyControl[] = byObject((reading: Reading) => {
  const { texts, tokens } = reading;
  const [from, to] = reachOf(reading);
  const isOff = (at: number) => at > 0 && tokens.attribute(at, 'disabled') !== undefined;
  const isOwn = (at: number) => !/^(?:card|tile)$/.test(otherAround(reading, at) ?? '');
  const controls: BuyControl[] = [];
  for (let nth = from; nth < to; nth++) {
    const [text, holder] = [texts.text(nth), tokens.parents[texts.at[nth]]];
    if (text.length <= MAX_LENGTH && BUY.test(text) && isOwn(holder))
      controls.push({
        nth,
        isEnabled: texts.seen[nth] === Seen.Shown && !isOff(holder) && !isOff(tokens.parents[holder]),
      });
  }
  for (const { element, text } of captionsOn(reading))
    if (BUY.test(text) && isOwn(element)) controls.push({ nth: texts.next[element], isEnabled: !isOff(element) });
  return controls.sort((a, b) => a.nth - b.nth);
});
