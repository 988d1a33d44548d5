import { describe, expect, test } from 'vitest';
import { extract, learn, serializeWrapper } from '../src/index.js';
import { withSelectors } from '../src/selectors.js';

const NAMES = ['Kettle', 'Teapot', 'Ladle', 'Whisk', 'Sieve', 'Grater', 'Peeler'];
const paragraphs = (n: number) =>
  [1, 2, 3].map((p) => `Part ${p} on the ${NAMES[n]}${', which is made to last'.repeat(4)}, ends at ${n}${p}.`);

const dataOf = (n: number) => ({
  name: NAMES[n],
  price: `$${n + 4}.00`,
  badge: n % 3 ? null : `Save ${n + 5}%`,
  photo: `https://shop.example/img/${n}.jpg`,
  sku: `K-${n}07`,
  tags: ['steel', 'wood', 'glass', 'tin', 'clay'].slice(n % 3, 3 + (n % 2) * 2),
  reviews: [0, 1, 2]
    .slice(0, 2 + (n % 2))
    .map((r) => ({ who: `Reader ${n}${r}`, says: `Verdict ${r} of ${NAMES[n]}` })),
});

function pageOf(n: number) {
  const { name, price, badge, sku, tags, reviews } = dataOf(n);
  const content = `<title>Shop</title><p class="ad"><b class="who">Our founder</b> <span>${n === 0 ? price : '$1.00'}</span></p>
    <main data-sku="${sku}"><h1>${name}</h1><img src="/img/${n}.jpg"><p id="price">${price} <small>each</small></p>
    ${badge ? `<em class="badge">${badge}</em>` : ''}<ul class="tags">${tags.map((tag) => `<li>${tag}`).join('')}</ul>
    <div class="about">${paragraphs(n)
      .map((text) => `<p>${text}`)
      .join('')}</div>
    ${reviews.map(({ who, says }) => `<div class="review"><b class="who">${who}</b><q>${says}</q></div>`).join('')}</main>`;
  return { content, source: `${n}.html`, url: `https://shop.example/${n}` };
}

const PAGES = [0, 1, 2, 3, 4].map(pageOf);
const SELECTORS = {
  name: 'css:h1',
  price: 'css:#price::text',
  badge: 'css:.badge',
  photo: 'css:main img',
  sku: 'css:main::attr(data-sku)',
  tags: ['css:.tags li'],
  reviews: { 'css:.review': { who: 'css:.who', says: 'css:> q' } },
};

describe('selectors', () => {
  test.each([
    ['any page', () => withSelectors(PAGES, { selectors: SELECTORS })],
    ['one page', () => withSelectors([{ ...PAGES[0], examples: SELECTORS }, ...PAGES.slice(1)])],
    [
      'records by their fields',
      () =>
        withSelectors(PAGES, { selectors: { ...SELECTORS, reviews: [{ who: 'css:.review .who', says: 'css:q' }] } }),
    ],
  ])('for %s are learnt into rules', (_, pages) => {
    const wrapper = learn(pages());
    expect([5, 6].map((n) => extract(wrapper, pageOf(n)).data)).toEqual([5, 6].map(dataOf));
    expect(serializeWrapper(wrapper)).not.toContain('css:');
    const renamed = pageOf(6).content.replace('id="price"', 'id="cost"');
    expect(extract(wrapper, renamed).data.price).toBe('$10.00');
  });

  test('go to the templates that they fit, and not to a listing', () => {
    const plain = [5, 6].map((n) => ({
      content: `<table><tr><th><h1>${NAMES[n]}</h1><td id="price">$${n}.10</table>`,
    }));
    const listings = [1, 2].map((n) => ({
      content: `<ol>${NAMES.map((name) => `<li><h1>${name}</h1><i id="price">$${n}.20</i>`).join('')}</ol>`,
    }));
    const { name, price, reviews } = SELECTORS;
    const pages = withSelectors([...PAGES, ...plain, ...listings], { selectors: { name, price, reviews } });
    expect(pages.map(({ examples }) => examples?.name)).toEqual([...NAMES, undefined, undefined]);
  });

  test.each([1, 2])('go to %d lone posts, and not to the last page of a listing', (count) => {
    const item = (n: number) => `<li><h2>${NAMES[n]}</h2><time>May ${n + 1}</time>`;
    const listings = [[0, 1], [2, 3], [4]].map((items) => ({
      content: `<ol class="all">${items.map(item).join('')}</ol>`,
    }));
    const posts = ['main', 'table'].slice(0, count).map((tag, n) => ({
      content: `<${tag} id="${tag}"><caption class="${tag}"><h2>${NAMES[n]}</h2><time>May ${n + 1}</time></${tag}>`,
    }));
    const pages = withSelectors([...listings, ...posts], { selectors: { name: 'css:h2', day: 'css:time' } });
    expect(pages.map(({ examples }) => examples?.name)).toEqual([
      undefined,
      undefined,
      undefined,
      ...NAMES.slice(0, count),
    ]);
  });

  test('of a long text keep its paragraphs', () => {
    const wrapper = learn(withSelectors(PAGES, { selectors: { about: 'css:.about' } }));
    expect(String(extract(wrapper, pageOf(5)).data.about).split(/\n+/)).toEqual(paragraphs(5));
  });

  test.each([
    ['css:h1[', /"name", "css:h1\[", is not valid CSS/],
    ['css://h1', /is XPath/],
    ['css:', /is empty/],
    ['css:h1:hovering', /not valid CSS.*hovering/],
    ['css:h6', /"name", "css:h6", finds nothing on any of the 5 pages/],
    ['Kettle', /must be selectors/],
  ])('such as %s are refused', (name, message) => {
    expect(() => withSelectors(PAGES, { selectors: { name } })).toThrow(message);
  });

  test('that find nothing are named, and the others are learnt', () => {
    const warnings: unknown[] = [];
    const examples = { name: 'css:h1', badge: 'css:.badge' };
    const [page] = withSelectors([{ ...PAGES[1], examples }], { onWarning: (warning) => warnings.push(warning) });
    expect(page.examples).toEqual({ name: 'Teapot' });
    expect(warnings).toMatchObject([{ field: 'badge', source: '1.html' }]);
  });
});

describe('a later lesson', () => {
  const first = learn([{ ...PAGES[1], examples: { name: 'Teapot', price: '$5.00' } }, PAGES[2]]);
  const lesson = { ...PAGES[3], examples: { price: 'Save 8%' } };
  const add = (...pages) => {
    const warnings: string[] = [];
    const wrapper = learn(pages, { addTo: first, onWarning: ({ message }) => warnings.push(message) });
    return { warnings, prices: [1, 3].map((n) => extract(wrapper, PAGES[n]).data.price) };
  };

  test('holds on the pages of earlier ones', () => {
    expect(add(lesson, PAGES[1]).prices).toEqual(['$5.00', 'Save 8%']);
  });

  test('names those that it could not try', () => {
    expect(add(lesson).warnings).toEqual([expect.stringMatching(/"price" have changed.* on 1\.html/)]);
    expect(add({ ...PAGES[3], examples: { price: '$7.00', sku: 'K-307' } }).warnings).toEqual([]);
  });

  test('on an odd page gives that a layout which reads no other', () => {
    const odd = { content: '<main><h1>Gift card</h1><table class="amounts"><tr><td>Any<td>$25.00</table></main>' };
    const wrapper = learn([{ ...odd, examples: { name: 'Gift card' } }, PAGES[2], PAGES[3]], { addTo: first });
    const changed = PAGES[4].content.replace('id="price"', 'id="cost"');
    expect(extract(wrapper, odd).data.name).toBe('Gift card');
    expect(extract(wrapper, changed)).toEqual(extract(first, changed));
  });

  test('may only say that a page lacks a field', () => {
    const bare = { content: PAGES[4].content.replace(/<p id="price">.*?<\/p>/, ''), examples: { price: null } };
    expect(extract(first, bare).status).toBe('drifted');
    expect(extract(learn([bare], { addTo: first }), bare)).toMatchObject({ status: 'ok', data: { price: null } });
  });
});
