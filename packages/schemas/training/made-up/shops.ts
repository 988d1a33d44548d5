// Product pages with what the labelled ones have too seldom: no price, no stock, taxes, carts, and offers that are only declared.
import type { LabelledPage } from '../labelled.js';
import type { Draw } from './draw.js';

const NOTATIONS: readonly ((whole: number, cents: string) => string)[] = [
  (whole, cents) => `$${whole.toLocaleString('en')}.${cents}`,
  (whole, cents) => `£${whole}.${cents}`,
  (whole, cents) => `<span>$</span>${whole}.${cents}`,
  (whole, cents) => `${whole.toLocaleString('de')},${cents} €`,
  (whole, cents) => `€ ${whole},${cents}`,
  (whole, cents) => `${whole},${cents} <span>zł</span>`,
  (whole, cents) => `R$ ${whole},${cents}`,
  (whole, cents) => `<span>$</span><span>${whole}</span><sup>${cents}</sup>`,
  (whole, cents) => `${whole}.${cents} USD`,
  (whole, cents) => `${whole},${cents}`,
];
const STOCK = {
  InStock:
    'In stock|In Stock|4 in stock|Available|Auf Lager|En stock|Disponibile|Op voorraad|Skladem|В наличии|Pre-order',
  OutOfStock:
    'Out of stock|Sold out|Out Of Stock|Currently unavailable|This product is no longer available|Ausverkauft|Rupture de stock|Agotado|Нет в наличии',
};

class Shop {
  readonly #draw: Draw;
  readonly #notation: (typeof NOTATIONS)[number];
  /** Whether its classes say what its elements are. */
  readonly #hasNames: boolean;
  readonly #priceName: string;
  readonly #skuLabel: string;

  constructor(draw: Draw) {
    this.#draw = draw;
    this.#notation = draw.one(NOTATIONS);
    this.#hasNames = draw.chance(0.7);
    this.#priceName = draw.one('price|price|product-price|amount|money|price-value');
    this.#skuLabel = draw.label('sku');
  }

  #named(names: string, content: string, tag = 'div'): string {
    const name = this.#hasNames ? this.#draw.one(names) : this.#draw.maybe(0.5, this.#draw.word());
    return `<${tag}${name && ` class="${name}"`}>${content}</${tag}>`;
  }

  #money(amount: number): string {
    const [whole, cents] = amount.toFixed(2).split('.');
    return this.#notation(Number(whole), cents);
  }

  #amount(amount: number): string {
    const name = this.#hasNames ? ` class="${this.#priceName}"` : '';
    return `<span${name}>${this.#money(amount)}</span>`;
  }

  #anyPrice(): number {
    return this.#draw.int(3, this.#draw.one([40, 200, 2000])) + this.#draw.one([0, 0, 0.5, 0.95, 0.99]);
  }

  /** Other products, all in one markup. */
  #cards(least: number, most: number): string {
    const draw = this.#draw;
    const [hasPicture, hasCode, hasStock, hasButton, isOneLink] = [0.85, 0.25, 0.25, 0.4, 0.3].map((share) =>
      draw.chance(share),
    );
    const [tag, name] = [draw.one('div|li'), draw.one('item|product|product-item|box|col')];
    const card = () => {
      const [link, title] = [`<a href="/${draw.word()}">`, draw.name(2, 4)];
      const picture = hasPicture ? `<img src="/${draw.word()}.jpg">` : '';
      const facts = [
        hasCode ? `<div${this.#hasNames ? ' class="sku"' : ''}>${this.#skuLabel}: ${draw.code()}</div>` : '',
        `<div>${this.#amount(this.#anyPrice())}</div>`,
        hasStock ? `<div>${draw.one('In stock|Out of stock')}</div>` : '',
      ].join('');
      const body = isOneLink
        ? `${link}${picture}<p>${title}</p>${facts}</a>`
        : `${link}${picture}</a><p>${link}${title}</a></p>${facts}`;
      const button = hasButton ? `<button data-product-sku="${draw.code()}">Add to cart</button>` : '';
      return `<${tag} class="${name}">${body}${button}</${tag}>`;
    };
    return draw.times(least, most, card).join('');
  }

  /** The price, among the amounts that shops put beside it. */
  #prices(price: number, former: number): string {
    const draw = this.#draw;
    const [around, pair] = draw.pairing();
    const labelled = (...rows: [string, number][]) =>
      `<${around}>${rows.map(([label, amount]) => pair(label, this.#amount(amount))).join('')}</${around}>`;
    const either = (...both: string[]) => (draw.chance(0.65) ? both : both.reverse()).join(' ');
    const [own, net] = [this.#amount(price), price / draw.one([1.1, 1.19, 1.2, 1.23])];
    const tag = draw.one('span|div|p');
    const current = this.#named(
      'special-price|price-new|sale-price|price-sales|current-price|price-final|price',
      this.#money(price),
      tag,
    );
    const plain = () => this.#named('price|price-box|product-price|prices', own, draw.one('div|div|p|h2|h3|strong'));
    const tiers = (row: (count: number, amount: string) => string) =>
      [1, 2, 3].map((nth) => row(5 * nth, this.#amount(price * (1 - nth / 15)))).join('');
    const forms = [
      plain,
      plain,
      plain,
      () => labelled([draw.label('price'), price]),
      () => this.#named('price', either(`<del>${this.#amount(former)}</del>`, `<ins>${own}</ins>`)),
      () =>
        either(
          this.#named('old-price|price-old|regular-price|price-standard|normalprice|rrp|was', this.#money(former), tag),
          current,
        ),
      () => either(`<span>${this.#amount(former)}</span>`, current),
      () =>
        `<p>${either(this.#amount(former), own)} ${draw.maybe(0.6, `<b>-${Math.round(100 - (100 * price) / former)}%</b>`)}</p>`,
      () =>
        `<div>${this.#amount(former)}</div><div>${draw.word()} ${Math.round(100 - (100 * price) / former)}%</div>${current}`,
      () => labelled([draw.label('old_price'), former], [draw.label('price'), price], ['You save', former - price]),
      () =>
        labelled([draw.one([draw.words(1, 2), 'Price']), former], [draw.one('Sale price|Special price|Now'), price]),
      () => either(`<div>${draw.label('old_price')} ${this.#money(former)}</div>`, plain()),
      () =>
        either(
          `<div>${this.#amount(net)} ${draw.one('ex VAT|excl. tax|HT|bez DPH')}</div>`,
          `<div>${own} ${draw.one('inc VAT|TTC|')}</div>`,
        ),
      () =>
        labelled([draw.one('Excl. tax|Price ex VAT|Netto'), net], [draw.one('Incl. tax|Price inc VAT|Brutto'), price]),
      () => `${plain()}<div>Ex tax: ${this.#money(net)}</div>`,
      () => `${plain()}<ul>${tiers((count, amount) => `<li>${count} ${draw.one('or more|for')} ${amount}</li>`)}</ul>`,
      () =>
        `<table><tr><th>Quantity</th><th>Price</th></tr><tr><td>1+</td><td>${own}</td></tr>${tiers((count, amount) => `<tr><td>${count}+</td><td>${amount}</td></tr>`)}</table>`,
      () => this.#named('price', draw.one([`From ${own}`, `${own} – ${this.#amount(former)}`])),
      () => `<p>${draw.words(3, 20)}. Only ${this.#money(price)} ${draw.word()}.</p>`,
    ];
    const extra = () =>
      draw.one([
        `<div>${draw.words(1, 4)} ${this.#amount(price / draw.int(3, 12))}</div>`,
        `<p>${draw.words(2, 9)} ${this.#money(this.#anyPrice())} ${draw.word()}.</p>`,
        `<div>${draw.label('shipping')} ${draw.word()} ${this.#money(draw.int(3, 9) + 0.9)}</div>`,
        `<label><input type="checkbox">${draw.words(1, 3)} ${this.#amount(draw.int(2, 20))}</label>`,
        `<div>${draw.one('Member|Club|Trade')} price ${this.#amount(0.9 * price)}</div>`,
      ]);
    return (
      this.#named('product-info|price-wrapper|offer', draw.one(forms)()) + draw.times(0, draw.int(0, 2), extra).join('')
    );
  }

  #declared(name: string, price: number | undefined, sku: string | undefined, stock: string): string {
    const draw = this.#draw;
    const amount = price?.toFixed(2);
    const offers = {
      '@type': 'Offer',
      price: amount,
      availability: draw.chance(0.8) ? `http://schema.org/${stock}` : undefined,
    };
    const json = JSON.stringify({
      '@type': 'Product',
      name,
      sku,
      mpn: draw.chance(0.3) ? draw.code() : undefined,
      offers,
    });
    const meta = `<meta property="${draw.one('og|product')}:price:amount" content="${amount}">`;
    const state = `<script>track({ sku: "${sku ?? ''}", price: "${amount ?? ''}" });</script>`;
    const linked = `<script type="application/ld+json">${json}</script>`;
    return draw.one([
      linked,
      linked,
      linked,
      linked + meta,
      `${meta}<meta property="og:availability" content="${stock}">`,
      state,
    ]);
  }

  page(): Omit<LabelledPage, 'file'> {
    const draw = this.#draw;
    const [name, site, price] = [
      draw.name(2, 5) + draw.maybe(0.3, draw.spelt(draw.one(' 999| A99| 9999'))),
      draw.name(1, 2),
      this.#anyPrice(),
    ];
    const former = Math.ceil(price * draw.one([1.1, 1.25, 1.4, 2, 3.5]));
    const sku = draw.chance(0.85)
      ? draw.code()
      : draw.spelt(draw.one('AAAA-AAA|AAAAAA|AA 999|9999 999|AA 99 A|99|AAA_AA'));
    const stock = draw.chance(0.25) ? 'OutOfStock' : 'InStock';
    const [isPriced, showsSku, declares, statesStock] = [0.85, 0.55, 0.5, 0.6].map((share) => draw.chance(share));
    // A script may be what shows the price, and what is declared may be out of date.
    const declaredPrice = isPriced && draw.chance(0.12) ? draw.one([former, price / 1.2, 1.13 * price]) : price;
    const declaredSku = showsSku && draw.chance(0.3) ? draw.code() : sku;
    const declaresPrice = declares && (isPriced || draw.chance(0.5));
    const head = declares
      ? this.#declared(
          name,
          declaresPrice ? declaredPrice : undefined,
          draw.chance(0.7) ? declaredSku : undefined,
          stock,
        )
      : '';

    const [around, pair] = draw.pairing();
    const isClassed = showsSku && this.#hasNames && draw.chance(0.5);
    const code = isClassed ? this.#named('sku|product-sku|product-code|product-reference', sku, 'span') : sku;
    const isBare = showsSku && !isClassed && draw.chance(0.15);
    const hasModel = draw.chance(0.25);
    const facts = draw.shuffled([
      draw.maybe(
        showsSku ? 0 : 0.2,
        pair(this.#skuLabel, '') + pair(draw.one('QUANTITY|SIZE|Weight'), `${draw.int(1, 9)}`),
      ),
      showsSku && !isBare ? pair(isClassed && draw.chance(0.4) ? draw.words(1, 2) : this.#skuLabel, code) : '',
      hasModel ? pair(draw.one('MPN|Model|Manufacturer part number'), draw.code()) : '',
      draw.maybe(0.2, pair('EAN', draw.spelt('9999999999999'))),
      draw.maybe(0.4, pair(draw.label('brand'), `<a href="/${draw.word()}">${draw.name(1, 2)}</a>`)),
      ...draw.times(0, 4, () => pair(draw.words(1, 2), draw.one([draw.words(1, 2), `${draw.int(2, 900)} mm`]))),
    ]);
    const [table, place] = [`<${around}>${facts.join('')}</${around}>`, draw.int(0, 5)];
    const statement = draw.one(STOCK[stock]);
    const button = `<button${stock === 'OutOfStock' && draw.chance(0.7) ? ' disabled' : ''}>Add to cart</button>`;
    const filler = () =>
      `<ul>${draw.times(1, draw.one([3, 8, 40, 60]), () => `<li>${draw.words(2, 9)}</li>`).join('')}</ul>`;
    const offer = isPriced
      ? this.#prices(price, former)
      : draw.maybe(0.6, `<p>${draw.words(2, 5)} ${draw.maybe(0.5, `${this.#money(former)} ${draw.words(2, 9)}`)}</p>`);
    const parts = draw.shuffled([
      place < 2 ? '' : table,
      draw.maybe(0.6, filler()),
      statesStock
        ? this.#named('stock|availability|stock-status|message', draw.maybe(0.3, 'Availability: ') + statement, 'p')
        : '',
      draw.maybe(
        stock === 'InStock' ? 0.2 : 0,
        `<div style="display:none">${this.#named('stock|alert', draw.one(STOCK.OutOfStock))}</div>`,
      ),
      draw.maybe(
        stock === 'InStock' ? 0.1 : 0,
        `<select><option>${draw.word()}<option>${draw.word()} - Sold out</select>`,
      ),
      draw.maybe(
        0.3,
        `<input type="hidden" name="${draw.one('product_id|id|product')}" value="${draw.int(100, 99999)}">`,
      ),
    ]);
    const tag = draw.one('h1|h1|h1|h1|h1|h2|div');
    parts.splice(draw.one([0, 0, 0, 2, 6]), 0, offer);
    parts.push(draw.maybe(stock === 'OutOfStock' ? 0.3 : isPriced || declaresPrice ? 0.8 : 0.1, button));
    parts.push(
      draw.maybe(isPriced ? 0.1 : 0, `<div>Total price: ${this.#amount(draw.one([0, price + former]))}</div>`),
    );
    if (isBare) parts.unshift(`<div>${draw.one([`#${sku}`, `[${sku}]`])}</div>`);
    parts.splice(draw.chance(0.08) ? 1 : 0, 0, this.#named('product-title|product-name|title', name, tag));

    const cart = `<a href="/${draw.one(['cart', draw.word()])}">${draw.one('Cart|0 items|Total:|')} ${this.#amount(0)}</a>`;
    const top = [
      `<a href="/">${site}</a>`,
      draw.maybe(0.3, `<p>${draw.words(2, 5)} ${this.#money(draw.one([30, 50, 100]))}</p>`),
      draw.maybe(0.5, this.#named('minicart|cart|basket', cart)),
      draw.menu(),
    ];
    const heading = `<h3>${draw.one([draw.words(1, 3), 'Related products', 'You may also like'])}</h3>`;
    const body = [
      this.#named('header', top.join(''), draw.one('header|div')),
      draw.maybe(0.3, this.#named('sidebar|column|box', this.#cards(1, draw.one([1, 4])))),
      this.#named('product|product-view|summary', parts.join('')),
      draw.maybe(0.7, `<div><p>${draw.words(15, 60)}.</p>${filler()}</div>`),
      place === 0 ? table : '',
      draw.maybe(0.7, this.#named('related|products|upsell|grid', heading + this.#cards(1, 8))),
      place === 1 ? table : '',
      this.#named('footer', `${draw.menu()}<p>Tel. ${draw.spelt('999 9999 999')}</p>`, draw.one('footer|div')),
    ];
    const hasSku = showsSku || head.includes(`"${sku}"`);
    const isKnown = stock === 'InStock' || statesStock || (head.includes(stock) && button.includes('disabled'));
    const values = {
      price: isPriced || declaresPrice ? [price.toFixed(2)] : [],
      // Whether a model's number will do for an SKU is for real pages to say.
      ...((hasSku || !(hasModel || head.includes('mpn'))) && { sku: hasSku ? [sku] : [] }),
      ...(isKnown && { availability: [stock] }),
    };
    return { content: `<html><title>${name} - ${site}</title>${head}<body>${body.join('')}`, values };
  }
}

export const madeUpShop = (draw: Draw): Omit<LabelledPage, 'file'>[] => [new Shop(draw).page()];
