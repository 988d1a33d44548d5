import { describe, expect, test } from 'vitest';
import { extract, learn } from '../src/index.js';
import { products, site, teachFrom } from './pages.js';

const teas = [
  { name: 'Assam', origin: 'India', price: '£4.00' },
  { name: 'Sencha', origin: 'Japan', price: '£6.50' },
  { name: 'Rooibos', origin: null, price: '£4.00' },
  { name: 'Keemun', origin: 'China', price: '£5.25' },
  { name: 'Ceylon', origin: 'Sri Lanka', price: '£4.00' },
  { name: 'Oolong', origin: 'Taiwan', price: '£8.10' },
];
const origin = ({ origin }) => (origin ? `<span class="origin">${origin}</span>` : '');
const card = (tea) =>
  `<div class="tea"><b class="name">${tea.name}</b>${origin(tea)}<span class="price">${tea.price}</span></div>`;
const advert = '<div class="tea"><a href="/ad"><em>Try our newsletter</em></a></div>';

const layouts = {
  'optional fields and equal values': (all) => all.map(card).join(''),
  'rows of a grid': (all) =>
    [all.slice(0, 3), all.slice(3)].map((row) => `<div class="row">${row.map(card).join('')}</div>`).join(''),
  'interleaved adverts': (all) => all.map((tea, nth) => card(tea) + (nth === 2 ? advert : '')).join(''),
  'records spread over siblings': (all) =>
    `<dl>${all.map((tea) => `<dt class="name">${tea.name}</dt>${tea.origin ? `<dd class="origin">${tea.origin}</dd>` : ''}<dd class="price">${tea.price}</dd>`).join('')}</dl>`,
};

describe.each(Object.entries(layouts))('%s', (_, layout) => {
  const [page, other] = [teas, teas.toReversed()].map((all) => site(layout(all)));
  test('from two examples', () =>
    expect(teachFrom(page, { teas: teas.slice(0, 2) })(other)).toEqual({ teas: teas.toReversed() }));
  test('from one page with no labels', () =>
    expect(Object.values(extract(learn([page]), other).data)).toEqual([teas.toReversed()]));
});

describe('lists within records', () => {
  const teams = [
    { team: 'Otters', colours: ['red', 'white'] },
    { team: 'Herons', colours: ['grey', 'black', 'gold'] },
    { team: 'Pikes', colours: ['green'] },
    { team: 'Voles', colours: ['brown', 'cream', 'tan', 'blue'] },
  ];
  const page = site(
    teams
      .map(
        ({ team, colours }) =>
          `<section><b class="team">${team}</b><ul>${colours.map((colour) => `<li class="colour">${colour}`).join('')}</ul></section>`,
      )
      .join(''),
  );
  test('from examples', () => expect(teachFrom(page, { teams: teams.slice(0, 2) })()).toEqual({ teams }));
  test('with no labels', () => expect(Object.values(extract(learn([page]), page).data)).toEqual([teams]));
});

test('markup inside a value stays one value', () => {
  const texts = [
    ['Quiet.'],
    ['Pours <b>well</b>.', 'Cleans easily.'],
    ['Leaks, <a href="/x">see here</a>.'],
    ['Fine.', 'Cheap.', 'Heavy.'],
  ];
  const page = site(
    texts
      .map(
        (paragraphs, nth) =>
          `<div class="review"><span class="stars">${nth + 1}</span><div class="comment">${paragraphs.map((text) => `<p>${text}`).join('')}</div></div>`,
      )
      .join(''),
  );
  const [reviews] = Object.values(extract(learn([page]), page).data);
  expect(reviews.map(({ comment }) => comment)).toEqual([
    'Quiet.',
    'Pours well. Cleans easily.',
    'Leaks, see here.',
    'Fine. Cheap. Heavy.',
  ]);
});

describe('lists of values', () => {
  const row = (label, values) =>
    `<p><b>${label}:</b> ${values.map((value) => `<a href="#${value}">${value}</a>`).join(', ')}</p>`;

  test('the first two items are enough, and the list ends at the next label', () => {
    const page = (genres) => `<div>${row('Genres', genres)}${row('Studios', ['North', 'South'])}</div>`;
    expect(
      teachFrom(page(['Drama', 'Crime', 'Noir']), { genres: ['Drama', 'Crime'] })(page(['A', 'B', 'C', 'D'])).genres,
    ).toEqual(['A', 'B', 'C', 'D']);
  });

  test('items in one text, on lines, or numbered', () => {
    expect(
      teachFrom('<p>Tags: steel, tea, blue</p>', { tags: ['steel', 'tea'] })('<p>Tags: oak, big</p>').tags,
    ).toEqual(['oak', 'big']);
    expect(
      teachFrom('<p>1 egg<br>2 <b>big</b> figs<br>salt</p>', { all: ['1 egg', '2 big figs', 'salt'] })(
        '<p>rice<br>1 <b>red</b> onion</p>',
      ).all,
    ).toEqual(['rice', '1 red onion']);
    expect(
      teachFrom('<p>1. Boil it.<p>2. Pour it.<p>3. Wait.', { steps: ['Boil it.', 'Pour it.', 'Wait.'] })(
        '<p>Chop. Fry.<p>2. Eat.',
      ).steps,
    ).toEqual(['Chop. Fry.', 'Eat.']);
  });

  test('items of two kinds, without the promotion among them', () => {
    const page = (a, b, c, d) =>
      `<article><p>${a}</p><h2>${b}</h2><p>${c}</p><p class="promo">Subscribe now</p><p>${d}</p></article>`;
    const texts = ['First words', 'A heading', 'More words', 'Last words'];
    expect(
      teachFrom(page(...texts), { texts })(page('One thing', 'Two things', 'Three things', 'Four things')).texts,
    ).toEqual(['One thing', 'Two things', 'Three things', 'Four things']);
  });
});

test('alternatives in a template are one field', () => {
  const page = (name, price, sale) =>
    `<h1>${name}</h1>${sale ? `<del>99.00</del><em class="sale">${price}</em>` : `<span class="regular">${price}</span>`}`;
  const read = teachFrom(
    page('Mug', '9.00'),
    { price: '9.00' },
    { others: [{ content: page('Jug', '14.00', true), examples: { price: '14.00' } }] },
  );
  expect([read(page('Pot', '3.50')), read(page('Tin', '7.25', true))]).toEqual([{ price: '3.50' }, { price: '7.25' }]);
});

describe('XML', () => {
  const feed = (all) =>
    `<?xml version="1.0"?><teas>${all.map(({ name, origin, price }) => `<tea price="${price}"><name>${name}</name>${origin ? `<origin>${origin}</origin>` : ''}</tea>`).join('')}</teas>`;
  test('from examples', () =>
    expect(teachFrom(feed(teas), { teas: teas.slice(0, 2) })(feed(teas.slice(2)))).toEqual({ teas: teas.slice(2) }));
  test('with no labels', () =>
    expect(extract(learn([feed(teas)]), feed(teas.slice(2))).data).toEqual({ teas: teas.slice(2) }));
});

test('the wrapper has exactly the shape of the examples', () => {
  const read = teachFrom('<h1>Mug</h1><p class="shop">Ora</p><p class="town">Leeds</p>', {
    seller: { name: 'Ora', town: 'Leeds' },
    title: 'Mug',
  });
  expect(JSON.stringify(read('<h1>Jug</h1><p class="shop">Ume</p><p class="town">York</p>'))).toBe(
    '{"seller":{"name":"Ume","town":"York"},"title":"Jug"}',
  );
});

test('examples are added to a wrapper, whose fields stay', () => {
  const page = (name, price) => `<h1>${name}</h1>${price}`;
  const { wrapper } = teachFrom(page('Mug', '<b class="regular">9.00</b>'), { title: 'Mug', price: '9.00' });
  const read = teachFrom(
    page('Jug', '<i class="sale">14.00</i><u>new</u>'),
    { price: '14.00', badge: 'new' },
    { addTo: wrapper },
  );
  expect(read(page('Pot', '<i class="sale">3.50</i><u>old</u>'))).toEqual({
    title: 'Pot',
    price: '3.50',
    badge: 'old',
  });
  expect(read(page('Tin', '<b class="regular">7.25</b>'))).toMatchObject({ title: 'Tin', price: '7.25' });
});

describe('columns without labels', () => {
  const values = (wrapper) => JSON.stringify(extract(wrapper, products[0]).data);

  test('boilerplate is left out, unless everything is asked for', () => {
    expect(values(learn(products))).not.toContain('Free delivery');
    expect(values(learn(products, { allColumns: true }))).toContain('Free delivery');
  });

  test('a labelled value that never varied is kept, and comes last', () => {
    const page = (name, weight) => site(`<h1>${name}</h1><dl><dt>Brand<dd>Ora<dt>Weight<dd>${weight}</dl>`);
    expect(learn([page('Mug', 'light'), page('Jug', 'heavy')]).fields.map(({ name }) => name)).toEqual([
      'title',
      'weight',
      'brand',
    ]);
  });
});

test("a record's title is found wherever its link leads", () => {
  const titles = ['Rain Song', 'Rain Check', 'Rainer Holt', 'Rain Dance', 'Rainbow Films', 'Rain Again'];
  const folder = (n: number) => ['title', 'title', 'name', 'title', 'firm', 'title'][n];
  const rows = titles.map((title, n) => `<li><a href="/${folder(n)}/${n}">${title}</a> <i>${1990 + n}</i></li>`);
  const content = `<h1>Results</h1><ol>${rows.join('')}</ol>`;
  const examples = { hits: titles.slice(0, 2).map((title) => ({ title })) };
  expect(extract(learn([{ content, examples }]), content).data.hits).toEqual(titles.map((title) => ({ title })));
});
