// Whether a thing can be bought, from the words that shops and schema.org have for it.
import { compatible } from './fold.js';

/** What can be ordered now and comes later, as a pre-order or a back-order does, is in stock. */
export type Stock = 'InStock' | 'OutOfStock';

/** A longer text is prose, in which these words may be about anything. */
const MAX_LENGTH = 160;

const TERM =
  /^(?:(?:https?:\/\/)?(?:www\.)?schema\.org\/|schema:)?(?:(instock|instoreonly|onlineonly|limitedavailability|preorder|presale|backorder|madetoorder|availablefororder)|outofstock|oos|soldout|discontinued|reserved)\/?$/;

/** Phrases are written without accents. `*` is any ending; scripts with no spaces are matched inside words. */
function anyOf(spaced: string[], unspaced: string): string {
  const phrases = spaced.join('|').replaceAll('*', String.raw`\p{L}*`);
  return String.raw`(?<!\p{L})(?:${phrases})(?!\p{L})|${unspaced}`;
}

const GONE = anyOf(
  [
    'out of stock|sold ?out|unavailable|discontinued|out of print|no stock|back in stock soon|(?:when|once) (?:\\p{L}+ ){0,3}(?:in stock|available)|coming soon',
    'ausverkauft|vergriffen|rupture|epuise*|indisponi*|agotad*|sin (?:stock|existencias)|fuera de stock|esaurit*|esgotad*|sem (?:estoque|stock)|fora de estoque',
    'uitverkocht|slutsald|slut i lager|tillfalligt slut|udsolgt|utsolgt|loppuunmyyty|loppu varastosta|niedostepn*|wyprzedan*|brak (?:w magazynie|towaru|na stanie|produktu)',
    'vyprodan*|vypredan*|nedostupn*|elfogyott|stoc epuizat|tukendi|stokta yok|εξαντλη*|распродан*|закончил*|отсутствует|недоступ*|продано|изчерпан*',
    '^sold$|no longer (?:made|sold|stocked)|nicht (?:mehr )?zur verfugung|^(?:verkauft|vendu|vendido|venduto|verkocht)$|descatalogado|^avise me|снят* с производства',
    'isparduota|rasprodano|het hang|stok (?:habis|kosong)|אזל*|ناموجود|غير متوفر',
  ],
  '在庫切れ|在庫(?:なし|無し|が?ありません)|品切|売り?切れ|完売|欠品|販売終了|入荷待ち|缺[货貨]|[无無没沒]有?(?:[现現]?[货貨]|[库庫]存)|售[罄完]|已下架|สินค้าหมด|품절|매진|재고 ?없|판매 ?종료',
);
const LATER = anyOf(
  [
    'pre ?order*|back ?order*|made to order|vorbestell*|nachbestell*|precommande*|sur commande|preventa|bajo pedido|preordin*|pre ?venda|sob encomenda',
    'przedsprzedaz|na zamowienie|predobjedn*|na objednavku|предзаказ*|под заказ|під замовлення',
  ],
  '予約|取り?寄せ|[预預][售订訂购購]|예약',
);
const THERE = anyOf(
  [
    'in ?stock|low stock|limited stock|on hand|ready to ship|only \\d+ (?:\\p{L}+ )?(?:left|remaining)|(?:\\d+|few) left|(?:ships|dispatched) (?:today|in|within)|available',
    'auf lager|ab lager|lagernd|vorratig|lieferbar|verfugbar|versandfertig|en stock|disponib*|en existencias?|hay existencias|in magazzino|em (?:estoque|stock)|disponive*',
    'op voorraad|voorradig|leverbaar|beschikbaar|(?:i|pa) lager|varastossa|saatavilla|dostepn*|w magazynie|na stanie|skladem|skladom|na sklade|dostupn*',
    'raktaron|keszleten|in stoc|stokta|διαθεσιμ*|σε αποθεμα|в наличии|на складе|[ву] наявності|в наличност|наличен',
    'na zalihi|con hang|stok tersedia|במלאי',
  ],
  '在庫(?:あり|有|が?あります|わずか|僅か)|残り ?(?:\\d+|わずか)|有[货貨]|[现現][货貨]|有[库庫]存|[库庫]存充足|재고 ?있|구매 ?가능',
);
const NOT =
  /(?<!\p{L})(?:not|no|isn t|aren t|none|nicht|kein\p{L}*|pas|non|nao|niet|geen|ej|inte|ikke|ei|nie|neni|nejsou|nincs|nem|nu|μη|нет|не|немає|няма|(?<![\d.,] ?)0)(?: \p{L}+){0,3} $/u;
/** `If an item is sold out, we will call.` */
const SUPPOSED = /(?<!\p{L})(?:if|should|falls|sollte|en cas de|en caso de)(?: \p{L}+){0,6} $/u;
/** Said of something else than the thing itself: `Available in 3 colours`, `Gift wrap available`. */
const WEAK = /^(?:available|disponi|verfugbar|beschikbaar|dostepn|dostupn|saatavilla)/;
const BESIDE_WEAK =
  /^(?:\d+|availability|stock|status|item|items|product|this|is|are|now|online|only|still|currently|immediately|yes|to|for|order|ship|delivery|shipping|purchase|pcs|pieces|units|sofort|artikel|noch|stuck|ist|produit|article|producto|prodotto|produto|produkt|subito|immediatement|direct|od|reki|ihned|disponibili\p{L}*|verfugbarkeit|dostepnosc|dostupnost)$/u;
/** What else may be unavailable: `Not available in stores`, `No image available`, `Not available for this item`. */
const OF_ANOTHER =
  /^(?:stores?|pick ?up|collect\p{L}*|gift|wrap\p{L}*|images?|photos?|videos?|description|reviews?|prices?|sizes?|colou?rs?|options?|combination|financ\p{L}*|express|filiale|magasin|tienda|loja|negozio|winkel)$/u;
/** The noun labels a value, and says nothing itself. */
const LABELS = /(?<!\p{L})(?:disponibili(?:te|ta|dad|dade|tate)|dostepnosc|dostupnost|διαθεσιμοτητα)(?!\p{L})/gu;
const ANSWER =
  /^(?:(?:quantity|qty|units) )?(?:in stock|stock|available|availability|auf lager|lagerbestand|en stock|op voorraad|在庫|[库庫]存|재고)(?: (?:level|quantity))? ?(?:(no|nein|non|nee|0|×)|yes|ja|oui|\d+|[○〇◯△])(?: (?:pcs|units|items|stuck|stk))?$/u;

/** Made when it is first needed, since that takes milliseconds. */
let anyPhrase: RegExp | undefined;

/** Lower case, with no accents on Latin and Greek letters, and one space between words. */
function plainOf(text: string): string {
  return compatible(text)
    .toLowerCase()
    .normalize('NFD')
    .replace(/(?<=[\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu, '')
    .normalize('NFC')
    .replace(/[^\p{L}\p{N}×○〇◯△,.;!]+/gu, ' ')
    .trim();
}

/** Undefined for a text that does not say. The first statement counts, but an offer to order outweighs an empty shelf. */
export function stockOf(text: string): Stock | undefined {
  if (text.length > MAX_LENGTH || /[:：]$/.test(text)) return undefined;
  const term = TERM.exec(text.toLowerCase().replace(/[\s_-]/g, ''));
  if (term) return term[1] ? 'InStock' : 'OutOfStock';
  const plain = plainOf(text).replace(LABELS, '');
  const answer = ANSWER.exec(plain);
  if (answer) return answer[1] ? 'OutOfStock' : 'InStock';
  let stock: Stock | undefined;
  anyPhrase ??= new RegExp(`(${GONE})|(${LATER})|${THERE}`, 'gu');
  // Most texts have none, and `matchAll` copies its pattern.
  if (plain.search(anyPhrase) < 0) return undefined;
  for (const { 0: phrase, 1: gone, 2: later, index } of plain.matchAll(anyPhrase)) {
    const [before, after] = [plain.slice(0, index), plain.slice(index + phrase.length)];
    if (SUPPOSED.test(before)) continue;
    const isDenied = NOT.test(before) || /^(?:不可|終了|终止| ?(?:불가|마감)| (?:yok|degil)| 0$)/.test(after);
    if (later && !isDenied) return 'InStock';
    if (later) continue;
    const others = `${before.split(/[,.;!]/).at(-1)} ${after.split(/[,.;!]/)[0]}`.match(/[\p{L}\p{N}]+/gu) ?? [];
    if (!isDenied && WEAK.test(phrase) && !others.every((word) => BESIDE_WEAK.test(word))) continue;
    if (
      (WEAK.test(phrase) || phrase === 'unavailable') &&
      (/^ (?:for|on|with) this /.test(after) || others.some((word) => OF_ANOTHER.test(word)))
    )
      continue;
    stock ??= Boolean(gone) === isDenied ? 'InStock' : 'OutOfStock';
  }
  return stock;
}
