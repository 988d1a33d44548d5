// Which columns a table gets without examples, and which items a list.
import { describe, expect, test } from 'vitest';
import { extract, learn } from '../src/index.js';
import { site } from './pages.js';

const things = [
  ['Kettle', 'boils water in a minute', '€49.00', 'March 2, 2024 6:00 am'],
  ['Skillet', 'fries for a lifetime', '€38.50', 'March 9, 2024 7:15 am'],
  ['Grinder', 'turns beans to powder', '€72.00', 'March 11, 2024 9:40 am'],
  ['Ladle', 'serves soup without drips', '€8.25', 'March 23, 2024 8:05 am'],
];
const dataOf = (page) => {
  const pages = things.map((thing) => site(page(...thing)));
  return extract(learn(pages), pages[0]).data;
};

describe('without examples', () => {
  test('the words after the title on its line describe it', () => {
    const data = dataOf((name, purpose, price) => `<h1>${name}</h1><p>${name} — ${purpose}</p><b>${price}</b>`);
    expect(data).toEqual({ title: 'Kettle', description: 'boils water in a minute', price: '€49.00' });
  });

  test('a fixed phrase around another column is no column', () => {
    const data = dataOf((name, _, price) => `<h1>${name}</h1><b>${price}</b><p>Ask us about the ${name} today</p>`);
    expect(Object.values(data)).toEqual(['Kettle', '€49.00']);
  });

  test('a date with its time is not cut at the words that the samples happen to share', () => {
    const data = dataOf((name, _, __, date) => `<h1>${name}</h1><p class="published">${date}</p>`);
    expect(data).toEqual({ title: 'Kettle', date: 'March 2, 2024 6:00 am' });
  });

  test("a number that ends a sentence is without its stop, and a box's heading names its one value", () => {
    const data = dataOf(
      (name, purpose, price) => `<h1>${name}</h1><p class="since">Sold since version ${price.slice(1)}.</p>
        <div><h4>Good for</h4><p class="topless">${purpose}</p></div>`,
    );
    expect(data).toMatchObject({ version: '49.00', good_for: 'boils water in a minute' });
  });

  test('titles keep the article that they share', () => {
    expect(dataOf((name, _, price) => `<h1>The ${name}</h1><b>${price}</b>`).title).toBe('The Kettle');
  });

  test('three linked things on every page are a list, not the parts of one thing', () => {
    const card = ([name, , price]) => `<li><h2><a href="/${name}">${name}</a></h2><p>${price}</p></li>`;
    const more = things.map(([name, , price]) => [`Tin ${name}`, '', price.replace('€', '€1')]);
    const pages = [things, more].map((all) => site(`<h1>Wares</h1><ul>${all.slice(1).map(card).join('')}</ul>`));
    expect(Object.values(extract(learn(pages), pages[0]).data)[0]).toMatchObject([{ title: 'Skillet' }, {}, {}]);
  });

  test('a search that found nothing leaves the results the main list', () => {
    const row = ([name, purpose]) =>
      `<div class="result"><a class="name" href="/${name}">${name}</a> <span class="use">${purpose}</span></div>`;
    const more = things.map(([name, purpose]) => [`Tin ${name}`, `never ${purpose}`]);
    const pages = [things.slice(1), more.slice(1), []].map((all, nth) =>
      site(
        `<h1>Results for q${nth}</h1>${all.length > 0 ? `<div>${all.map(row).join('')}</div>` : '<p>Nothing found</p>'}`,
      ),
    );
    expect(Object.values(extract(learn(pages), pages[0]).data)[0]).toMatchObject([{ name: 'Skillet' }, {}, {}]);
  });

  test('XML records whose values are all in attributes are found', () => {
    const rates = (...rows) =>
      `<?xml version="1.0"?><rates><day>${rows.map((row) => `<rate ${row}/>`).join('')}</day></rates>`;
    const wrapper = learn([
      rates('currency="USD" value="1.09"', 'currency="JPY" value="163.2"', 'currency="GBP" value="0.85"'),
    ]);
    expect(extract(wrapper, rates('currency="CHF" value="0.94"', 'value="7.46" currency="DKK"')).data).toEqual({
      rate: [
        { currency: 'CHF', value: '0.94' },
        { currency: 'DKK', value: '7.46' },
      ],
    });
  });

  test("a button's text names nothing", () => {
    const data = dataOf(
      (name, _, price) =>
        `<h1>${name}</h1><button><span class="label">Save it</span></button><p class="price">${price}</p>`,
    );
    expect(Object.keys(data)).toEqual(['title', 'price']);
  });
});

describe('a list of values', () => {
  const recipe = (...groups) =>
    site(
      `<h1>Soup</h1><div class="needs">${groups.map((items) => `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`).join('')}</div>`,
    );
  const read = (sample, needs, page) => extract(learn([{ content: sample, examples: { needs } }]), page).data.needs;
  const plain = ['2 leeks', '1 potato', 'some salt'];

  test('is read from every group, though the example had one', () => {
    expect(read(recipe(plain), plain, recipe(['3 beets', '1 onion'], ['sour cream']))).toEqual([
      '3 beets',
      '1 onion',
      'sour cream',
    ]);
  });

  test('leaves out items that head others, unless the examples have them', () => {
    const headed = ['For the stock:', ...plain];
    const page = recipe(['For the top:', '3 beets', '1 onion']);
    expect(read(recipe(plain), plain, page)).toEqual(['3 beets', '1 onion']);
    expect(read(recipe(headed), headed, page)).toEqual(['For the top:', '3 beets', '1 onion']);
  });

  test('ends its items before the notes that the examples leave out', () => {
    const noted = (text, note) => `${text} <span class="note">${note}</span>`;
    const sample = recipe(['2 leeks', '1 potato', noted('some salt', '(to taste)')]);
    expect(read(sample, plain, recipe([noted('3 beets', '(raw)'), '1 onion', 'dill']))).toEqual([
      '3 beets',
      '1 onion',
      'dill',
    ]);
  });
});
