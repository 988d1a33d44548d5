import { describe, expect, test } from 'vitest';
import { acceptRepair, editFields, extract, learn, parseWrapper, repair, serializeWrapper } from '../src/index.js';
import { fit } from '../src/repair/fit.js';
import { parsePage } from '../src/view/parsed-page.js';

const WOODS = ['Oak', 'Ash', 'Elm', 'Yew', 'Fir', 'Teak', 'Pine', 'Beech'];
const items = WOODS.map((wood, n) => ({
  name: `${wood} kitchen stool`,
  price: `€${40 + 7 * n}.00`,
  code: `ST-${90 - n}1`,
}));
const before = ({
  name,
  price,
  code,
}) => `<title>${name} - Shop</title><div class="item"><h2 class="item-name">${name}</h2>
  <div class="item-price">${price}</div><div class="item-code">${code}</div><p>Made to last.</p></div>`;
const after = ({
  name,
  price,
  code,
}) => `<title>${name} | Shop</title><main><section class="Product"><h1 class="Product_name">${name}</h1>
  <span class="Product_price">${price}</span><small class="Product_code">${code}</small></section><footer>Made to last.</footer></main>`;
const wrapper = learn(items.map((item, n) => ({ content: before(item), examples: n < 2 ? item : undefined })));
const known = (rewrite = after) => items.map((item) => ({ content: rewrite(item), examples: item }));
const placements = ({ fields }) => fields.map(({ placedBy }) => placedBy);
const warned = (own, page = after(items[3])) =>
  extract(own, page).warnings.map(({ field, code }) => `${field} ${code}`);

describe('a field that is placed by likeness', () => {
  const guessed = parseWrapper(serializeWrapper(repair(wrapper, items.map(after)).wrapper));

  test('says so in the wrapper, and is no surer in any result than it was then', () => {
    expect([placements(wrapper), placements(guessed)]).toEqual([Array(3).fill('person'), Array(3).fill('likeness')]);
    const result = extract(guessed, after(items[3]));
    expect(result).toMatchObject({ status: 'drifted', data: items[3] });
    expect(warned(guessed)).toEqual(['name unconfirmed', 'price unconfirmed', 'code unconfirmed']);
    for (const { name, confidence } of guessed.fields) expect(result.confidence[name]).toBeLessThanOrEqual(confidence);
  });

  test('is not confirmed by being repaired again', () => {
    expect(placements(repair(guessed, items.map(after)).wrapper)).toEqual(placements(guessed));
  });

  test('is confirmed by known values, with no further layout', () => {
    const confirmed = repair(guessed, known()).wrapper;
    expect([placements(confirmed), warned(confirmed), confirmed.earlier.length]).toEqual([
      Array(3).fill('known-values'),
      [],
      1,
    ]);
  });

  test('is confirmed by a person who says so or teaches it, and not by one who says where it is lacking', () => {
    const confirmed = editFields(guessed, { confirm: ['name'] });
    const pages = items.map((item, n) => ({
      content: after(item),
      examples: [{ price: item.price }, { code: null }][n],
    }));
    expect(placements(learn(pages, { addTo: confirmed }))).toEqual(['person', 'person', 'likeness']);
  });
});

test('a known value that has changed is no obstacle, and one that is now struck out is not the price', () => {
  const sale = (item) =>
    after({ ...item, price: `<del>${item.price}</del> <ins>${item.price.replace('€', '€1')}</ins>` });
  const { wrapper: repaired } = repair(wrapper, known(sale));
  expect(extract(repaired, sale(items[2])).data.price).toBe('€154.00');
  const dearer = (item) => after(items.indexOf(item) % 4 ? item : { ...item, price: '€999.00' });
  expect(repair(wrapper, known(dearer)).fields[1]).toMatchObject({ placedBy: 'known-values' });
});

test('rules that fit only the pages that they were learnt from are not trusted', () => {
  // The code is another paragraph on each page, with nothing to tell it by.
  const shuffled = (item) => {
    const cells = Array.from(
      { length: 8 },
      (_, n) => `<p>${n === items.indexOf(item) ? item.code : `ST-${n + 2}${item.price[1]}7`}</p>`,
    );
    return after({ ...item, code: '' }) + cells.join('');
  };
  const { wrapper: repaired, fields } = repair(wrapper, known(shuffled));
  expect(fields.map(({ placedBy }) => placedBy)).toEqual(['known-values', 'known-values', null]);
  expect(fields[0].judgedOn).toBe(4);
  for (const item of items) {
    expect(warned(repaired, shuffled(item))).toEqual(['code not-placed']);
    expect(extract(repaired, shuffled(item)).data.code).toBeNull();
  }
});

test('a few pages are learnt from however many there are, and none of those that judge', () => {
  const targets = Array.from({ length: 200 }, () => ({ region: parsePage({ content: '<p>x' }, {}).whole, size: 1 }));
  const taught = new Set();
  const learner = { learn: (some) => some.map((each) => taught.add(each)), score: () => 0.6 };
  const { heldOut } = fit(targets, learner);
  expect([taught.size < 10, heldOut.length, heldOut.filter((each) => taught.has(each))]).toEqual([true, 100, []]);
});

test('a field that is not accepted is read as before, and one that is retired is empty and not sought again', () => {
  const { wrapper: repaired } = repair(wrapper, known());
  const partly = acceptRepair(wrapper, repaired, ['name', 'code']);
  expect(extract(partly, after(items[3])).data.price).toBe(extract(wrapper, after(items[3])).data.price);
  expect(warned(partly)).toEqual(['price unconfirmed']);
  const retired = editFields(partly, { retire: ['price'] });
  expect(extract(retired, after(items[3]))).toMatchObject({ status: 'ok', data: { price: null } });
  expect(extract(retired, before(items[3])).data).toEqual(items[3]);
  expect(repair(retired, known()).fields[1]).toMatchObject({ placedBy: null, unplaced: 'retired' });
});

test('a verdict on a field that there is not, or that cannot have it, is refused with the way out', () => {
  const { wrapper: repaired } = repair(wrapper, known());
  expect(() => acceptRepair(wrapper, repaired, ['prize'])).toThrow('Did you mean "price"?');
  expect(() => acceptRepair(editFields(wrapper, { drop: ['code'] }), repaired, ['name'])).toThrow('Repair it again');
  expect(() => editFields(editFields(repaired, { retire: ['code'] }), { confirm: ['code'] })).toThrow('Teach it');
  expect(() => editFields(repaired, { retire: ['name', 'price', 'code'] })).toThrow('Retire fewer');
});

test('when one field is taught on a new design, the others are still recovered there', () => {
  const pages = items.map((item, n) => ({ content: after(item), examples: n ? undefined : { name: item.name } }));
  const taught = learn(pages, { addTo: wrapper });
  expect(extract(taught, after(items[3])).data).toEqual(items[3]);
  expect(warned(taught)).toEqual(['price unconfirmed', 'code unconfirmed']);
});

test('a field that few of many pages had is not taken for gone', () => {
  const many = Array.from({ length: 64 }, (_, n) => ({
    ...items[n % 8],
    name: `Stool number ${n}`,
    code: [1, 2, 3, 5].includes(n) ? `ST-${n}77` : null,
  }));
  const pages = many.map((item) => ({ content: after({ ...item, code: item.code ?? '' }), examples: item }));
  expect(extract(repair(wrapper, pages).wrapper, pages[5]).data.code).toBe('ST-577');
});

test('a price that cannot be placed is not called gone because its amounts have changed', () => {
  const raised = (item) =>
    `<main><h1>${item.name}</h1><small>${item.code}</small></main><footer><a>Ships for €4.00</a> <a>€${item.price.slice(1, 3)}.95</a> <a>€9.00 a month</a></footer>`;
  const { fields } = repair(wrapper, known(raised));
  expect(fields.find(({ name }) => name === 'price')?.unplaced).not.toBe('gone');
});

test('the known values of two pages do not overrule recovery for sure, as those of three do', () => {
  // Recovery takes the price that stands by the name. The known one is at the foot.
  const twice = (item) =>
    `${after({ ...item, price: item.price.replace('€', '€1') })}<aside><i>${item.price}</i></aside>`;
  const placedBy = (count) => repair(wrapper, known(twice).slice(0, count)).fields.map((field) => field.placedBy);
  expect(placedBy(2)).toEqual(['known-values', 'likeness', 'known-values']);
  expect(placedBy(3)).toEqual(Array(3).fill('known-values'));
});

test("a field is recovered by its own name, where the new design's markup has that", () => {
  const people = ['Ada Marsh', 'Bo Finch', 'Cy Reed', 'Di Holt'];
  const old = (n) => `<h1 class="a">${items[n].name}</h1><p class="b">${people[n]}</p><p>Made to last.</p>`;
  const page = `<main><h1>${items[5].name}</h1><div class="seller">Eli Stone</div><div class="maker">Flo Birch</div>Made to last.</main>`;
  const recovered = (name) => {
    const own = learn(people.map((who, n) => ({ content: old(n), examples: { title: items[n].name, [name]: who } })));
    return extract(own, page, { minConfidence: 0 }).data[name];
  };
  expect([recovered('maker'), recovered('seller')]).toEqual(['Flo Birch', 'Eli Stone']);
});

test("a list is recovered as whole rows and not as their cells, and a name without the byline's word", () => {
  const parts = (n) => WOODS.slice(n, n + 5).map((wood, nth) => [`${nth + 2} short`, `${wood.toLowerCase()} planks`]);
  const valuesOf = (n) => ({
    name: items[n].name,
    author: `${WOODS[n]}ley Marsh`,
    parts: parts(n).map((cells) => cells.join(' ')),
  });
  const old = ({ name, author, parts }) =>
    `<h1>${name}</h1><p class="author">${author}</p><ul class="parts"><li>${parts.join('<li>')}</ul>`;
  const own = learn([0, 1, 2].map(valuesOf).map((examples) => ({ content: old(examples), examples })));
  const rows = parts(3).map((cells) => `<div class="part"><div>${cells.join('</div><div>')}</div></div>`);
  const page = `<main><h2>${items[3].name}</h2><div class="by-author">Von Yewley Marsh</div><section>${rows.join('')}</section></main>`;
  expect(extract(own, page).data).toEqual(valuesOf(3));
});

test('a value that has left the page is not found in a label that has its word', () => {
  const page = (n: number, group: string) => `<title>${WOODS[n]} | Atlas</title><h1>${WOODS[n]}</h1>
    <table><tr><th>Twin towns</th><td>${WOODS[7 - n]}ford</td></tr><tr><th>Mayor</th><td>A. ${WOODS[n]}ley</td></tr></table>${group}`;
  const groupOf = (n: number) => (n % 4 === 3 ? 'Ports' : 'Towns');
  const valuesOf = (n: number) => ({ name: WOODS[n], group: groupOf(n) });
  const own = learn(
    WOODS.map((_, n) => ({
      content: page(n, `<div class="group">${groupOf(n)}</div>`),
      examples: n % 3 === 0 ? valuesOf(n) : undefined,
    })),
  );
  const repaired = repair(
    own,
    WOODS.map((_, n) => ({ content: page(n, ''), examples: valuesOf(n) })),
  ).wrapper;
  expect(extract(repaired, page(1, '')).data).toEqual({ name: 'Ash', group: null });
});
