// A value is what a reader sees, both with no labels and when it is taught from one page.
import { describe, expect, test } from 'vitest';
import { extract, learn, parseWrapper, serializeWrapper, typeResults } from '../src/index.js';
import { products, site } from './pages.js';

const NAMES = ['Kettle', 'Teapot', 'Toaster', 'Blender', 'Skillet', 'Grinder'];
const ALL = [...NAMES.keys()];
const page = (nth: number, body: string) => site(`<h1>${NAMES[nth]}</h1>${body}`, `${NAMES[nth]} | Shop`);
const pagesOf = (body: (nth: number) => string) => ALL.map((nth) => page(nth, body(nth)));
const teach = (content: string, examples) => learn([{ content, examples }]);
const columnsOf = (wrapper, pages) => {
  const rows = pages.map((each) => extract(wrapper, each).data);
  return Object.fromEntries(wrapper.fields.map(({ name }) => [name, rows.map((row) => row[name])]));
};
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

/** Gives the columns found with no labels, one of which has the values, as the field taught on the first page does. */
function expectColumn(body: (nth: number) => string, values: (nth: number) => unknown, typed = values(0)) {
  const [pages, wanted] = [pagesOf(body), ALL.map(values)];
  const taught = teach(pages[0], { title: NAMES[0], value: typed });
  expect(columnsOf(taught, pages).value).toEqual(wanted);
  expect(pages.flatMap((each) => codesOf(extract(taught, each)))).toEqual([]);
  const columns = columnsOf(learn(pages), pages);
  expect(Object.values(columns)).toContainEqual(wanted);
  return columns;
}

describe('a sale', () => {
  const [was, now] = [(nth: number) => `£${42 + 7 * nth}.00`, (nth: number) => `£${32 + 7 * nth}.50`];
  const amount = (text: string) => `<span class="amount">${text}</span>`;
  const box = (inner: string) => `<p class="price">${inner}</p><p class="sku">Free returns</p>`;
  const plain = pagesOf((nth) => box(amount(was(nth))));
  const before = () => [learn(plain), teach(plain[0], { title: NAMES[0], price: was(0) })];
  const SALES: Record<string, (old: string, current: string) => string> = {
    'del and ins': (old, current) => `<del>${amount(old)}</del> <ins>${amount(current)}</ins>`,
    'the new price first': (old, current) => `<ins>${amount(current)}</ins> <del>${amount(old)}</del>`,
    's and a bare text': (old, current) => `<s>${amount(old)}</s> ${current}`,
    'strike inside the amount': (old, current) => amount(`<strike>${old}</strike> ${current}`),
    'a style': (old, current) =>
      `<span class="amount" style="text-decoration:line-through">${old}</span> ${amount(current)}`,
    'a utility class': (old, current) => `<span class="amount line-through">${old}</span> ${amount(current)}`,
    'words and a saving': (old, current) =>
      `Was <span class="old-price">${amount(old)}</span> Now ${amount(current)} <em>Save £9.50</em>`,
    'hints for screen readers': (old, current) =>
      `<del aria-hidden="true">${amount(old)}</del> <span class="screen-reader-text">Original price was: ${old}.</span>
       <ins aria-hidden="true">${amount(current)}</ins><span class="screen-reader-text">Current price is: ${current}.</span>`,
  };

  describe.each(Object.entries(SALES))('with %s', (_, sale) => {
    const onSale = (nth: number) => page(nth, box(sale(was(nth), now(nth))));

    test('that began after learning gives the price to pay', () => {
      for (const wrapper of before())
        expect(extract(wrapper, onSale(2))).toMatchObject({ status: 'ok', data: { price: now(2) } });
    });

    test('on some samples gives a price and an old price', () => {
      const pages = ALL.map((nth) => (nth % 2 ? onSale(nth) : plain[nth]));
      expect(columnsOf(learn(pages), pages)).toMatchObject({
        price: ALL.map((nth) => (nth % 2 ? now(nth) : was(nth))),
        old_price: ALL.map((nth) => (nth % 2 ? was(nth) : null)),
      });
    });

    test('on the page that was taught may end', () => {
      const wrapper = parseWrapper(
        serializeWrapper(teach(onSale(0), { title: NAMES[0], price: now(0), other: was(0) })),
      );
      expect(extract(wrapper, onSale(1)).data).toMatchObject({ price: now(1), other: was(1) });
      const over = extract(wrapper, plain[1]);
      expect(over.data).toMatchObject({ price: was(1), other: null });
      expect(over.warnings.filter(({ field }) => field === 'other')).toEqual([]);
    });
  });

  test('that was taught leaves a saving its words, where it stands for the price', () => {
    const wrapper = teach(page(0, box(SALES['del and ins'](was(0), now(0)))), { title: NAMES[0], price: now(0) });
    const priceIn = (text: string) => extract(wrapper, page(1, box(amount(text)))).data.price;
    expect([priceIn('Now £39.50'), priceIn('Save £5.00')]).toEqual(['£39.50', 'Save £5.00']);
  });

  test('a wrapper of format 1 that was taught the struck-out price keeps to it', () => {
    const onSale = (nth: number) => page(nth, box(`<del>${amount(was(nth))}</del> ${amount(now(nth))}`));
    const file = JSON.stringify({ ...teach(onSale(0), { other: was(0) }), version: 1 }, (key, value) =>
      key === 'struck' && typeof value === 'string' ? undefined : value,
    );
    expect(extract(parseWrapper(file), onSale(1)).data.other).toBe(was(1));
  });

  test.each([
    [`${amount('£42.00')} ${amount('£32.00')}`, 'several-values'],
    [amount('£42.00 – £52.00'), 'several-values'],
    [`<del>${amount('£42.00')}</del> ${amount('£32.00')} ${amount('£29.00')}`, 'several-values'],
    [`${amount('£42.00')} <b class="sale">£32.00</b>`, 'several-values'],
    [`<del>${amount('£42.00')}</del> Sold out`, 'struck-out'],
  ])('%s has a warning', (inner, code) => {
    for (const wrapper of before())
      expect(extract(wrapper, page(0, box(inner))).warnings).toMatchObject([{ field: 'price', code }]);
  });

  const [old, struck] = [amount('£60.00'), `<del>${amount('£60.00')}</del>`];
  const expectPrice = (body: string, price: string, codes: string[] = []) => {
    for (const wrapper of before()) {
      const result = extract(wrapper, page(0, `<p class="price">${body}`));
      expect([result.data.price, codesOf(result)]).toEqual([price, codes]);
    }
  };

  test.each([
    'Ask in store</p><p>No charge for returns on orders above £25.00</p>',
    'Sold out</p><p>Engraving £6.00</p>',
    'Gift wrap £3.00</p>',
    'Gift wrap <b>£30.00</b></p>',
    'Gift wrap only £3.00</p>',
    '<b>£3.00</b> gift wrap</p>',
    'Sold out<br>Engraving <b>£6.00</b></p>',
    '<ins>Free</ins> <span>Handling: £2.50</span></p>',
    '</p><p><b>£6.00</b> buys a spare filter</p>',
    '</p><dl><dt>Handling<dd>£2.50</dl>',
    '</p><table><tr><td>Handling<td>£2.50</table>',
  ])('a struck price is not replaced by %s', (rest) => expectPrice(`${struck} ${rest}`, '£60.00', ['struck-out']));

  test.each([
    `${struck}</p><p>Now £45.00</p>`,
    `${struck}</p><p>Our price: <b>£45.00</b> incl. VAT</p>`,
    `${struck}</p><p>or 3 instalments of £15.00</p><div>£45.00</div>`,
    `${struck} £45.00 while stocks last</p>`,
    `Was ${old} Now ${amount('£45.00')}</p>`,
    `RRP: ${old} ${amount('£45.00')}</p>`,
    `${struck} <b>£45.00</b> Gift wrap <b>£3.00</b></p>`,
    `${struck} Black Friday price £45.00</p>`,
    `${struck} <ins>Black Friday £45.00</ins></p>`,
    `<span class="list-price">${old}</span> ${amount('£45.00')}</p>`,
    `<span class="amount list-price">£60.00</span> <span class="our-price">£45.00</span></p>`,
    `<span class="amount price--regular">£60.00</span> <span class="price--sale">£45.00</span></p>`,
    `<b>£45.00</b> <span class="amount msrp">£60.00</span></p>`,
    `<span class="rrp">${old}</span></p><p class="price">${amount('£45.00')}</p>`,
    `Regular price: ${old} Sale price: ${amount('£45.00')}</p>`,
    `<span class="label">Was</span><br>${old}<br>${amount('£45.00')}</p>`,
    `${amount('Was £60.00')} ${amount('Now £45.00')}</p>`,
    `${amount('RRP £60.00')}</p><p class="deal">£45.00</p>`,
    `Was ${old}, now £45.00</p>`,
    `</p><dl><dt>RRP<dd class="price">${old}<dt>Our price<dd>£45.00</dl>`,
    `You save ${amount('£15.00')} ${struck} ${amount('£45.00')}</p>`,
  ])('%s gives the price to pay', (body) => expectPrice(body, '£45.00'));

  test.each([
    '</p><p class="special-offer">Add a filter for £6.00</p>',
    '</p><p class="promo">Spend <b>£80.00</b>, get a free cup</p>',
    ' <span class="offer">£55.00 with a club card</span></p>',
    ' <span class="offer">Students: <b>£55.00</b></span></p>',
  ])('a price is not replaced by the promotion %s', (rest) => expectPrice(old + rest, '£60.00'));

  test.each([
    `<span class="list-price">${old}</span></p>`,
    `<span class="regular-price">${old}</span></p><p>Engraving £6.00</p>`,
    `<span class="price-list">${old}</span></p>`,
  ])('%s is the only price', (body) => expectPrice(body, '£60.00'));

  test('an extra in the same element is no part of a struck price', () =>
    expectPrice(`${amount('<del>£60.00</del> Gift wrap £3.00')}</p>`, '£60.00', ['struck-out']));

  test.each([
    '<div>Was: <span class="price">£60.00</span></div><div>Now: <span class="price">£45.00</span></div>',
    '<div>Price: <span class="list-price">£60.00</span></div><div>Price: <span class="price">£45.00</span></div>',
  ])('a price that had a label is the one to pay in %s', (body) => {
    const pages = pagesOf((nth) => `<div>Price: <span class="price">${was(nth)}</span></div>`);
    for (const wrapper of [learn(pages), teach(pages[0], { title: NAMES[0], price: was(0) })])
      expect(extract(wrapper, page(0, body)).data.price).toBe('£45.00');
  });

  test('a field that was taught a list price keeps to it, whatever its name', () => {
    const pages = pagesOf((nth) => box(`<span class="list-price">${was(nth)}</span> <b>${now(nth)}</b>`));
    expect(extract(teach(pages[0], { other: was(0) }), pages[2])).toMatchObject({
      status: 'ok',
      data: { other: was(2) },
    });
  });

  test('a field that was taught a saving keeps to it', () => {
    const pages = pagesOf((nth) => box(`Save ${amount(`£${nth + 3}.00`)} <b>${now(nth)}</b>`));
    expect(extract(teach(pages[0], { less: '£3.00' }), pages[2]).data.less).toBe('£5.00');
  });

  test('each record of a list has its own price to pay', () => {
    const list = (price: (nth: number) => string) =>
      site(
        `<ul>${ALL.map((nth) => `<li class="card"><h2><a href="/${nth}">${NAMES[nth]}</a></h2><p class="price">${price(nth)}</p></li>`).join('')}</ul>`,
      );
    const wrapper = learn([list((nth) => amount(was(nth)))]);
    const { data } = extract(
      wrapper,
      list((nth) => (nth % 2 ? SALES['del and ins'](was(nth), now(nth)) : amount(was(nth)))),
    );
    expect(Object.values(data)[0].map(({ price }) => price)).toEqual(ALL.map((nth) => (nth % 2 ? now(nth) : was(nth))));
  });
});

test('a second category is no rival of the first', () => {
  const link = (name: string) => `<a class="category" href="/c">${name}</a>`;
  const wrapper = teach(page(0, `<p>${link('Garden')}</p>`), { title: NAMES[0], category: 'Garden' });
  const result = extract(wrapper, page(1, `<p>${link('Kitchen')}, ${link('Travel')}</p>`));
  expect(result).toMatchObject({ status: 'ok', data: { category: 'Kitchen' }, warnings: [] });
});

describe('a number in several elements', () => {
  test.each([
    ['$<span class="dollars">D</span><span class="cents">C</span>', '$'],
    ['<span class="sign">$</span><span class="whole">D</span><sup>C</sup>', '$'],
    ['<span>$</span><span>D<span class="dot">.</span></span><span>C</span>', '$'],
    ['<span class="euros">D</span><span class="decimals">,C</span> €', 'EUR'],
    ['<span>D<span class="dot">.</span></span><span class="fraction">C</span> <span>€</span>', 'EUR'],
  ])('%s is one amount', (markup, currency) => {
    const pages = pagesOf(
      (nth) => `<p class="price">${markup.replace('D', `${18 + nth}`).replace('C', `${49 + nth}`)}</p>`,
    );
    for (const wrapper of [learn(pages), teach(pages[0], { price: currency === '$' ? '$18.49' : '18,49 €' })]) {
      const { results } = typeResults(
        wrapper,
        pages.map((each) => extract(wrapper, each)),
      );
      expect(results.map(({ data }) => data.price)).toEqual(
        ALL.map((nth) => ({ amount: Number(`${18 + nth}.${49 + nth}`), currency })),
      );
    }
  });

  test('an exponent is kept, and is no number with cents', () => {
    const body = (nth: number) => `<p class="count">10<sup>${23 + nth}</sup></p>`;
    expectColumn(body, (nth) => `10^${23 + nth}`, '10²³');
    const wrapper = learn(pagesOf(body));
    expect(typeResults(wrapper, [extract(wrapper, page(0, body(0)))]).results[0].data.count).toBe('10^23');
  });
});

describe('what a reader does not see', () => {
  const count = (nth: number) => `${48 + nth},210`;
  test.each([
    '<span style="display:none">KEY</span>VALUE',
    '<span hidden>KEY</span><span>VALUE</span>',
    'VALUE<span class="d-none">KEY</span>',
    '<span class="sr-only">KEY</span> VALUE',
    '<span>VALUE</span><span aria-hidden="true">VALUE</span>',
    '<span class="md:hidden">KEY</span><span class="hidden md:inline">VALUE</span>',
  ])('%s is read once, and is one column', (markup) => {
    const cell = (nth: number) => markup.replace('KEY', `0000${48 + nth}210`).replaceAll('VALUE', count(nth));
    const columns = expectColumn((nth) => `<table><tr><th>Sold<td>${cell(nth)}</table>`, count);
    expect(Object.keys(columns)).toEqual(['title', 'sold']);
  });

  test('a hidden copy that comes later is passed over', () => {
    const pages = pagesOf((nth) => `<p><span class="sold">${count(nth)}</span></p>`);
    const later = page(0, '<p><span class="sold" hidden>0</span><span class="sold">7,100</span></p>');
    expect(extract(learn(pages), later)).toMatchObject({ status: 'ok', data: { sold: '7,100' } });
  });

  test('an example is found across a hint for screen readers', () => {
    const shop = (nth: number) => ['Arlo', 'Bix', 'Cato', 'Dunn', 'Eske', 'Faro'][nth];
    const pages = pagesOf(
      (nth) => `<p class="where">at <a href="/s">${shop(nth)}<span class="sr-only"> (new window)</span></a> near</p>`,
    );
    expect(columnsOf(teach(pages[0], { where: 'at Arlo near' }), pages).where).toEqual(
      ALL.map((nth) => `at ${shop(nth)} near`),
    );
  });
});

describe('what a browser shows', () => {
  test.each([
    '<img alt=""><noscript><img src="URL"></noscript>',
    '<img src="/blank.gif" data-lazyload="URL">',
    '<span class="lazy"></span><noscript><img src="URL"></noscript>',
    '<noscript><a href="/zoom"><img src="URL"></a></noscript>',
    '<noscript><picture><source srcset="/a.webp"><img src="URL"></picture></noscript>',
    '<img class="lazyload" src="/wait-v2.png"><noscript><img src="URL"></noscript>',
  ])('%s has an address', (markup) => {
    const address = (nth: number) => `/img/${nth}a.jpg`;
    expectColumn((nth) => `<figure class="photo">${markup.replace('URL', address(nth))}</figure>`, address);
  });

  test('an image that is hidden until its script runs is a column of a page that has many', () => {
    const image = (nth: number) => `<img style="display:none"><noscript><img src="/img/${nth}a.jpg"></noscript>`;
    const pages = ALL.map((nth) =>
      String(products[nth].content)
        .replace(/<img[^>]*>/g, '')
        .replace('<h1', `${image(nth)}<h1`),
    );
    expect(extract(learn(pages), pages[2]).data.image).toBe('/img/2a.jpg');
  });

  test.each(['', '<option value="">Choose a size'])('the options of a select are a list (%#)', (prompt) => {
    const sizes = (nth: number) => ['XS', 'S', 'M', 'L', 'XL', 'XXL'].slice((nth + 1) % 3, 4 + (nth % 2));
    expectColumn(
      (nth) =>
        `<select name="size">${prompt}${sizes(nth)
          .map((size) => `<option>${size}`)
          .join('')}</select>`,
      sizes,
    );
  });
});

test('sizes that every sample has are a list too', () => {
  expectColumn(
    () => '<select name="size"><option>S<option>M<option>L</select>',
    () => ['S', 'M', 'L'],
  );
});

test('two selects are two lists', () => {
  const select = (name: string, options: string[]) =>
    `<select name="${name}" class="choice"><option>${options.join('<option>')}</select>`;
  const sizes = (nth: number) => ['XS', 'S', 'M', 'L', 'XL'].slice(nth % 3);
  const colours = (nth: number) => ['Rust', 'Navy', 'Sand', 'Moss'].slice(0, 2 + (nth % 3));
  const pages = pagesOf((nth) => `<div>${select('size', sizes(nth))}${select('colour', colours(nth))}</div>`);
  expect(columnsOf(learn(pages), pages)).toMatchObject({ sizes: ALL.map(sizes), colours: ALL.map(colours) });
});

describe('a value in an attribute alone', () => {
  const word = (nth: number) => ['Four', 'One', 'Three', 'Five', 'Two', 'One'][nth];
  const digit = (nth: number) => '413521'[nth];
  const stock = (nth: number) => `https://schema.org/${nth % 3 === 1 ? 'OutOfStock' : 'InStock'}`;
  test.each([
    ['<p class="stars VALUE"><i></i></p>', word, 'stars'],
    ['<p class="star-rating VALUE"></p>', word, 'rating'],
    ['<p class="rating"><i style="width:VALUE"></i></p>', (nth: number) => `${20 * Number(digit(nth))}%`, 'rating'],
    ['<p class="rating rating-VALUE"></p>', digit, 'rating'],
    ['<p class="rating" data-rating="VALUE"></p>', digit, 'rating'],
    ['<meter itemprop="ratingValue" value="VALUE"></meter>', digit, 'rating_value'],
    ['<link itemprop="availability" href="VALUE">', stock, 'availability'],
  ])('%s is a column', (markup, value, name) => {
    expect(expectColumn((nth) => markup.replace('VALUE', value(nth)), value)[name]).toEqual(ALL.map(value));
  });
});

describe('a placeholder', () => {
  const hidden = '<a class="__cf_email__" data-cfemail="5a3b">[email&#160;protected]</a>';
  test.each([
    [(nth: number) => `desk${nth}@shop.example`, hidden],
    [(nth: number) => `£${nth + 4}.00`, '{{ product.price }}'],
    [(nth: number) => `£${nth + 4}.00`, 'Loading…'],
    [(nth: number) => `${nth + 4}00`, 'undefined'],
  ])('is no value, and has a warning (%#)', (value, placeholder) => {
    const pages = pagesOf((nth) => `<p class="detail">${value(nth)}</p>`);
    for (const wrapper of [learn(pages), teach(pages[0], { title: NAMES[0], detail: value(0) })]) {
      const { name } = wrapper.fields[1];
      const result = extract(wrapper, page(0, `<p class="detail">${placeholder}</p>`));
      expect(result).toMatchObject({ data: { [name]: null }, warnings: [{ field: name, code: 'placeholder' }] });
    }
  });

  test('that every sample has is told of too', () => {
    const pages = pagesOf(() => `<p class="contact">${hidden}</p>`);
    expect(extract(learn(pages), pages[0])).toMatchObject({
      data: { email: null },
      warnings: [{ code: 'placeholder' }],
    });
  });
});

test('columns that differ only in sign and decimal mark are two', () => {
  const [gain, loss] = [(nth: number) => `1.${3 + nth}0`, (nth: number) => `-1${3 + nth}.0`];
  const columns = expectColumn((nth) => `<p class="gain">${gain(nth)}</p><p class="loss">${loss(nth)}</p>`, loss);
  expect(columns.gain).toEqual(ALL.map(gain));
});

test.each([
  ['<table>ROWS</table>', '<tr><td>LABEL<td>VALUE'],
  ['<div class="specs">ROWS</div>', '<div><span>LABEL</span><span>VALUE</span></div>'],
])('a row that is left out of %s gives null', (block, row) => {
  const specs = (nth: number) => ({
    maker: ['Brin', 'Olsk', 'Tave', 'Murn', 'Peld', 'Quay'][nth],
    finish: nth === 2 || nth === 5 ? null : ['Matt', 'Gloss', '', 'Satin', 'Brushed'][nth],
    height: nth === 3 ? null : `${20 + nth} cm`,
    origin: ['Peru', 'Chad', 'Fiji', 'Laos', 'Mali', 'Oman'][nth],
  });
  const rowOf = ([name, value]) =>
    value ? row.replace('LABEL', name[0].toUpperCase() + name.slice(1)).replace('VALUE', value) : '';
  const pages = pagesOf((nth) => block.replace('ROWS', Object.entries(specs(nth)).map(rowOf).join('')));
  for (const wrapper of [learn(pages), teach(pages[0], specs(0))]) {
    const results = pages.map((each) => extract(wrapper, each));
    expect(results.map(({ data: { maker, finish, origin } }) => [maker, finish, origin])).toEqual(
      ALL.map(specs).map(({ maker, finish, origin }) => [maker, finish, origin]),
    );
    expect(results[3].data.height).toBeNull();
    expect(results.flatMap(codesOf)).toEqual([]);
  }
});

describe('a text that is much the same on every page', () => {
  const description = (nth: number) => `The ${NAMES[nth]} weighs ${231 + 17 * nth} g and fits any kitchen.`;
  test.each([
    (nth: number) => (nth % 3 === 2 ? 'Out of stock' : `${9 + nth} in stock`),
    (nth: number) => `${9 + nth} in stock`,
  ])('is whole under its name (%#)', (stock) => {
    const body = (nth: number) =>
      `<p class="stock">${stock(nth)}</p><div class="description">${description(nth)}</div>`;
    expect(expectColumn(body, stock)).toMatchObject({ stock: ALL.map(stock), description: ALL.map(description) });
  });

  test('is no label of what follows it', () => {
    const stock = (nth: number) => (nth % 3 === 2 ? 'Out of stock' : 'In stock');
    const columns = expectColumn((nth) => `<div>${stock(nth)}</div><p>${description(nth)}</p>`, stock);
    expect(columns).toMatchObject({ stock: ALL.map(stock), description: ALL.map(description) });
  });
});

describe('embedded data', () => {
  const linked = (json: string) => `<script type="application/ld+json">${json}</script>`;

  test.each([
    [(nth: number) => linked(`{"@type":"Offer","price":1.${759 + 10 * nth}}`)],
    [(nth: number) => linked(`{"@type":"Offer","price":"1.${759 + 10 * nth}"}`)],
    [(nth: number) => `<meta itemprop="price" content="1.${759 + 10 * nth}">`],
  ])('has a decimal point on a German page too (%#)', (body) => {
    const pages = pagesOf(body);
    for (const wrapper of [learn(pages), teach(pages[0], { price: '1.759' })])
      expect(typeResults(wrapper, [extract(wrapper, pages[1])], { lang: 'de' }).results[0].data.price).toBe(1.769);
  });

  test('is as written', () => {
    const id = (nth: number) => `171234567890123456${nth + 1}`;
    const about = (nth: number) => `${['Sorts', 'Holds', 'Reads', 'Maps', 'Joins', 'Finds'][nth]} List<T${nth}>`;
    const body = (nth: number) => linked(`{"@type":"Product","productID":${id(nth)},"description":"${about(nth)}"}`);
    expect(expectColumn(body, id).description).toEqual(ALL.map(about));
  });

  test('is whole where its values share words', () => {
    const author = (nth: number) => `${['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'][nth]} Smith`;
    const description = (nth: number) => `${NAMES[nth]} implements List<T>`;
    const pages = pagesOf((nth) =>
      linked(
        JSON.stringify({ author: { name: author(nth) }, edition: `Series ${nth}`, description: description(nth) }),
      ),
    );
    expect(columnsOf(learn(pages), pages)).toEqual({
      title: NAMES,
      author: ALL.map(author),
      edition: ALL.map((nth) => `Series ${nth}`),
      description: ALL.map(description),
    });
    const shown = pagesOf((nth) => `<p class="author">${author(nth)}</p>`);
    expect(columnsOf(learn(shown), shown).author).toEqual(ALL.map(author));
  });

  test('is named by keys with prefixes, and by the key that refers to a thing', () => {
    const author = (nth: number) => ['Ann Lee', 'Bo Chen', 'Cy Das', 'Di Eng', 'Ed Fox', 'Flo Gil'][nth];
    const color = (nth: number) => ['red', 'teal', 'plum', 'sand', 'jade', 'rust'][nth];
    const graph = (nth: number) => [
      { '@type': 'schema:Product', 'schema:sku': `K-${nth}7`, 'schema:color': color(nth), author: { '@id': '#a' } },
      { '@type': 'Person', '@id': '#a', name: author(nth) },
    ];
    const columns = expectColumn((nth) => linked(JSON.stringify({ '@graph': graph(nth) })), author);
    expect(columns).toMatchObject({
      sku: ALL.map((nth) => `K-${nth}7`),
      color: ALL.map(color),
      author: ALL.map(author),
    });
  });
});
