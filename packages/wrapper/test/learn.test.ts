import { describe, expect, test } from 'vitest';
import { extract, learn, parseWrapper } from '../src/index.js';
import { learnFrom, products, shopPage, site } from './pages.js';

const codeOf = (work) => {
  try {
    work();
  } catch (error) {
    return error.code;
  }
};

describe('the example shop', () => {
  const kettle = products.find(({ source }) => source.endsWith('kettle.html'));
  const wrapper = learn(products.filter((page) => page !== kettle));

  test('a product that was not learnt from gives its values, the title first', () => {
    const { status, data, warnings } = extract(wrapper, kettle);
    expect([status, warnings]).toEqual(['ok', []]);
    expect(Object.keys(data)[0]).toBe('title');
    expect(data).toMatchObject({ title: 'Stovetop Kettle', price: '€49.00', old_price: '€59.00' });
    expect(data.reviews.length).toBeGreaterThan(0);
  });

  test('other kinds of page, and files that are no pages, are unmatched and have every field', () => {
    for (const page of [shopPage('about.html'), shopPage('index.html'), new Uint8Array(64), '']) {
      const { status, data, warnings } = extract(wrapper, page);
      expect(status).toBe('unmatched');
      expect(Object.keys(data)).toEqual(wrapper.fields.map(({ name }) => name));
      expect(warnings).toMatchObject([{ field: null }]);
    }
  });

  test('one list page is enough', () => {
    const [cards] = Object.values(extract(learn([shopPage('index.html')]), shopPage('index.html')).data);
    expect(cards[0]).toMatchObject({ title: 'Stovetop Kettle', price: '€49.00', url: 'products/kettle.html' });
  });

  test('pages of another template are left out with a warning', () => {
    const warnings = [];
    learn([...products.slice(0, 4), shopPage('about.html')], { onWarning: (warning) => warnings.push(warning) });
    expect(warnings).toMatchObject([{ code: 'other-template', source: 'about.html' }]);
  });
});

describe('fields', () => {
  const item = (name, rows) =>
    `<h1>${name}</h1><dl>${Object.entries(rows)
      .map(([key, value]) => `<dt>${key}<dd>${value}`)
      .join('')}</dl>`;

  test("an absent field is null, not its neighbour's value, and the order of rows does not matter", () => {
    const read = learnFrom([
      item('Mug', { Brand: 'Ora', Colour: 'red', Weight: '2 kg' }),
      item('Jug', { Brand: 'Ume', Colour: 'blue', Weight: '350 g' }),
      item('Pot', { Brand: 'Ika', Colour: 'green', Weight: '1 lb' }),
    ]);
    expect(read(item('Pan', { Brand: 'Oak', Weight: '5 kg' }))).toMatchObject({ colour: null, weight: '5 kg' });
    expect(read(item('Pan', { Weight: '5 kg', Colour: 'tan' }))).toMatchObject({ brand: null, colour: 'tan' });
  });

  test('a missing or an added block does not lose the page', () => {
    const page = (name, price, extra = '') =>
      `${extra}<h1>${name}</h1><div class="buy"><p class="price">${price}</p></div>`;
    const banner = '<div class="banner"><p>Free delivery</p></div>';
    const read = learnFrom([page('Mug', '9.00', banner), page('Jug', '14.00', banner)]);
    expect(read(page('Pot', '3.50'))).toEqual({ title: 'Pot', price: '3.50' });
    expect(read(page('Pot', '3.50', `${banner}<p>New!</p>${banner}`))).toEqual({ title: 'Pot', price: '3.50' });
  });

  test('a value comes once, without its label and with its unit', () => {
    const page = (name, price) => `<h1>${name}</h1><p>Price: ${price} EUR</p>`;
    const read = learnFrom([page('Mug', 12), page('Jug', 30), page('Pot', 8)]);
    expect(read(page('Pan', 7))).toEqual({ title: 'Pan', price: '7 EUR' });
  });

  test('a text in two parts gives both', () => {
    const page = (name, purpose) => `<h1>${name}</h1><p class="purpose">${name} — ${purpose}</p>`;
    const read = learnFrom([page('ls', 'list files'), page('rm', 'remove an entry'), page('cd', 'change folder')]);
    expect(Object.values(read(page('mv', 'rename or move')))).toContain('rename or move');
  });

  test('links are absolute when the page has an address', () => {
    const list = site(
      `<ul>${['a', 'b', 'c'].map((id) => `<li><h3><a href="item?id=${id}">Tea ${id}${id}</a></h3><i class="from">${id}stan</i>`).join('')}</ul>`,
    );
    const [items] = Object.values(extract(learn([list]), { content: list, url: 'http://localhost/shop/tea' }).data);
    expect(items.map(({ url }) => url)).toEqual(['a', 'b', 'c'].map((id) => `http://localhost/shop/item?id=${id}`));
  });
});

test('what cannot be learnt from says why', () => {
  const page = site('<h1>Mug</h1><p>9.00</p>');
  expect(codeOf(() => learn([]))).toBe('no-pages');
  expect(codeOf(() => learn([new Uint8Array(64)]))).toBe('no-pages');
  expect(codeOf(() => learn([page]))).toBe('one-page');
  expect(codeOf(() => learn([page, page]))).toBe('no-fields');
  expect(codeOf(() => learn([products[0], '<table><tr><td><font>Other</font></table>']))).toBe('unrelated-pages');
});

test('a field that every sample had is reported when it is lost', () => {
  const page = (name, price, stock) =>
    `<h1>${name}</h1><span class="price">${price}</span><p class="stock">${stock}</p>`;
  const { wrapper } = learnFrom([page('Mug', '9.00', 'In stock'), page('Jug', '14.00', 'Sold out')]);
  const { status, warnings } = extract(wrapper, site(page('Pot', '', 'Coming soon')));
  expect([status, warnings]).toMatchObject(['drifted', [{ field: 'price', code: 'lost' }]]);
});

test('an error page is unmatched also when the template has no class names', () => {
  const page = (name, a, b) => `<h1>${name}</h1><dl><dt>Capital<dd>${a}<dt>Language<dd>${b}</dl>`;
  const wrapper = learn([page('France', 'Paris', 'French'), page('Peru', 'Lima', 'Spanish')]);
  expect(extract(wrapper, '<h1>404 Not Found</h1>').status).toBe('unmatched');
});

test('wrong arguments are named', () => {
  const wrapper = learn(products.slice(0, 2));
  for (const call of [
    () => learn('<p>'),
    () => learn(['a.html', 'b.html']),
    () => extract(wrapper, { html: '' }),
    () => extract('{}', ''),
    () => extract(wrapper, 'saved/mug.html'),
    () => extract(wrapper, products[0], { maxBytes: -1 }),
    () => learn(products, { maxDepth: -1 }),
    () => parseWrapper('product.json'),
    () => parseWrapper(wrapper),
  ]) {
    expect(codeOf(call)).toBe('invalid-argument');
  }
  expect(codeOf(() => extract({ ...wrapper, version: 9 }, ''))).toBe('newer-wrapper');
});

test('why no page is readable is told once: in the warning, or in the error if nobody listens', () => {
  const image = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0);
  const warnings = [];
  expect(() => learn([image], { onWarning: ({ message }) => warnings.push(message) })).toThrow(/learn from\.$/);
  expect(warnings).toEqual([expect.stringContaining('PNG image')]);
  expect(() => learn([image])).toThrow(/PNG image/);
});
