import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { extract, learn, parseWrapper, repair, serializeWrapper } from '../src/index.js';
import { products, shopPage } from './pages.js';

const folder = new URL('../../../examples/shop-redesigned/', import.meta.url);
const redesigned = (path) => ({ source: path, content: readFileSync(new URL(path, folder)) });
const newProducts = readdirSync(new URL('products', folder)).map((name) => redesigned(`products/${name}`));
const warned = ({ warnings }) => warnings.map(({ field }) => field);

describe('an article in two designs that share no tag, class or order', () => {
  const story = (topic) => ({
    title: `How the ${topic} came back to the valley`,
    author: `The ${topic} desk`,
    paragraphs: [1, 2, 3, 4].map(
      (nth) =>
        `In year ${nth} the ${topic} was seen again near the old mill, and the people who live there began to count how many came.`,
    ),
  });
  const before = ({
    title,
    author,
    paragraphs,
  }) => `<title>${title} - Gazette</title><div id="menu"><a href="/">Front</a></div>
    <div class="story"><h2 class="story-title">${title}</h2><div class="story-author">${author}</div>
    <div class="story-body">${paragraphs.map((text) => `<div class="para">${text}</div>`).join('')}</div></div>`;
  const after = ({
    title,
    author,
    paragraphs,
  }) => `<title>${title} | Gazette</title><nav><ul><li><a href="/">Home</a><li><a href="/s">Sport</a></ul></nav>
    <main><h1>${title}</h1><section class="Article_body">${paragraphs.map((text) => `<p>${text}</p>`).join('')}</section>
    <span class="Article_author">${author}</span></main><aside><p>Sign up to our letter.</p><p>Read more stories.</p></aside>`;
  const wrapper = learn([{ content: before(story('otter')), examples: story('otter') }]);

  test('every field is recovered, the list whole, and the page is said to have changed', () => {
    const result = extract(wrapper, after(story('heron')));
    expect(result).toMatchObject({ status: 'drifted', data: story('heron') });
    expect(result.warnings.at(-1)).toMatchObject({ field: null, code: 'template-changed' });
  });

  test('fields whose names say nothing are recovered as well, and nearly as surely', () => {
    const renamed = (data) => Object.fromEntries(Object.values(data).map((value, nth) => [`f${nth}`, value]));
    const other = learn([{ content: before(story('otter')), examples: renamed(story('otter')) }]);
    const [one, two] = [wrapper, other].map((each) => extract(each, after(story('heron'))));
    expect(two.data).toEqual(renamed(one.data));
    for (const confidence of Object.values(two.confidence)) expect(confidence).toBeGreaterThanOrEqual(0.95);
  });

  test('loose rules outlive more imitated redesigns than exact ones, and are kept in reserve', () => {
    const { rules, reserve } = wrapper.fields.find(({ name }) => name === 'author');
    expect(reserve[0].find).toContain('~author');
    expect(reserve[0].resilience).toBeGreaterThan(rules[0].resilience);
  });

  test('a value below the least confidence is withheld, with a warning', () => {
    const { confidence } = extract(wrapper, after(story('heron')));
    const result = extract(wrapper, after(story('heron')), { minConfidence: Math.min(1, confidence.author + 0.01) });
    expect(result.data.author).toBeNull();
    expect(result.warnings).toContainEqual(expect.objectContaining({ field: 'author', code: 'low-confidence' }));
  });
});

describe('the redesigned shop', () => {
  const wrapper = learn(products);
  const kettle = redesigned('products/kettle.html');

  test('labelled values and prices are found again, and the struck-out price is not the price', () => {
    expect(extract(wrapper, kettle).data).toMatchObject({
      title: 'Stovetop Kettle',
      price: '€52.00',
      old_price: '€59.00',
      material: 'Stainless steel',
      weight: '980 g',
    });
  });

  test('a value that differs from the one before the redesign has a warning, unless it is a price', () => {
    for (const [nth, page] of newProducts.entries()) {
      const [result, { data }] = [extract(wrapper, page), extract(wrapper, products[nth])];
      const changed = Object.keys(data).filter(
        (name) => !Array.isArray(data[name]) && result.data[name] !== data[name] && !/price/.test(name),
      );
      expect(warned(result), page.source).toEqual(expect.arrayContaining(changed));
    }
  });

  test('error pages, log-in walls and other templates are unmatched, in either design', () => {
    const others = [
      ...['404.html', 'account.html', 'about.html', 'index.html'].map(redesigned),
      shopPage('about.html'),
      shopPage('index.html'),
    ];
    expect(others.map((page) => extract(wrapper, page).status)).toEqual(others.map(() => 'unmatched'));
  });

  test('a list of records is recovered whole, each value in its own record', () => {
    const list = learn(['index.html', 'page-2.html'].map(shopPage));
    const [[was], [now]] = [shopPage('index.html'), redesigned('index.html')].map((page) =>
      Object.values(extract(list, page).data),
    );
    const pick = ({ title, url, old_price }) => ({ title, url, old_price });
    expect(now.map(pick)).toEqual(was.map(pick));
  });

  describe('repaired', () => {
    const known = newProducts.map((page, nth) => ({ ...page, examples: extract(wrapper, products[nth]).data }));
    const repaired = parseWrapper(serializeWrapper(repair(wrapper, known).wrapper));

    test('it has the same fields, and reads the new design with no doubt about them', () => {
      const result = extract(repaired, kettle);
      expect(Object.keys(result.data)).toEqual(wrapper.fields.map(({ name }) => name));
      expect(result.data).toMatchObject({
        price: '€52.00',
        colour: 'Brushed silver',
        tags: ['steel', 'induction', 'tea'],
      });
      expect(warned(result)).not.toEqual(expect.arrayContaining(['price']));
    });

    test('it still reads the old design', () => {
      for (const page of products) expect(extract(repaired, page)).toEqual(extract(wrapper, page));
    });

    test('a field that is gone is named once, and is empty with no warning', () => {
      const without = newProducts.map((page) => String(page.content).replace(/<tr>\s*<th[^>]*>Capacity.*?<\/tr>/s, ''));
      const { wrapper: partly, fields } = repair(wrapper, without);
      expect(fields.find(({ name }) => name === 'capacity').placedBy).toBeNull();
      const result = extract(partly, without[0]);
      expect([result.data.capacity, result.confidence.capacity]).toEqual([null, 0]);
      expect(warned(result)).not.toContain('capacity');
    });
  });
});

test('a field that was taught without its sign stays without it, when it is recovered and when it is repaired', () => {
  const kettle = { ...shopPage('products/kettle.html'), examples: { name: 'Stovetop Kettle', price: '49.00' } };
  const wrapper = learn([kettle, ...products.slice(0, 3)]);
  const mug = redesigned('products/mug.html');
  expect(extract(wrapper, mug).data.price).toBe('13.50');
  expect(extract(repair(wrapper, newProducts).wrapper, mug)).toMatchObject({
    status: 'drifted',
    data: { price: '13.50' },
  });
});
