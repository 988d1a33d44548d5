import { describe, expect, test } from 'vitest';
import { type Examples, extract, learn, parseWrapper, repair, serializeWrapper } from '../src/index.js';

const NAMES = ['Sowing', 'Baking', 'Pruning', 'Brewing', 'Mulching', 'Pickling', 'Weeding', 'Grafting'];
const pageWith = (n: number, main: string) => ({
  url: `https://a.example/items/${n}`,
  content: `<title>${NAMES[n % 8]} | Allotment</title><header class="site">Allotment</header>
    <nav class="menu"><a class="home" href="/">Home</a><a class="shop" href="/shop">Shop</a></nav>
    <main><h1>${NAMES[n % 8]}</h1>${main}<p class="text">All that we know about ${NAMES[n % 8].toLowerCase()}.</p>
    <h2 class="more">More</h2><form class="order"><button class="buy">Order</button></form></main><footer class="foot">Since 1920</footer>`,
});
const links = (names: string[], more = '') => names.map((name) => `<a ${more} href="/t/${name}">${name}</a>`).join(' ');

/** Teaches the first of the pages, and reads any page. */
function readerOf(mainOf: (n: number) => string, examples: Examples) {
  const [first, ...others] = NAMES.map((_, n) => pageWith(n, mainOf(n)));
  const wrapper = parseWrapper(
    serializeWrapper(learn([{ ...first, examples: { title: NAMES[0], ...examples } }, ...others])),
  );
  return (n: number) => extract(wrapper, pageWith(n, mainOf(n)));
}

test('a category that stands before the example is no label of it, whatever its class', () => {
  const tags = (n: number) => [`soil${'s'.repeat(n)}`, `seed ${NAMES[n]}`];
  const read = readerOf(
    (n) => `<div class="terms">${links([['Kitchen', 'Shed', 'Garden'][n % 3]], 'class="term"')}</div>
      <div class="tags"><span class="tag">${tags(n).join('</span><span class="tag">')}</span></div>`,
    { tags: tags(0) },
  );
  expect(NAMES.map((_, n) => read(n).data.tags)).toEqual(NAMES.map((_, n) => tags(n)));
});

test("a list that a page lacks is empty, and not the next label's, though no sample lacked it", () => {
  const row = (label: string, names: string[]) => `<div class="info"><b>${label}:</b> ${links(names)}</div>`;
  const genres = (n: number) => [['comedy', 'drama', 'crime'][n % 3], ['satire', 'farce'][n % 2]];
  const read = readerOf(
    (n) => (n < 8 ? row('Genres', genres(n)) : '') + row('Themes', [NAMES[(n + 1) % 8], NAMES[(n + 2) % 8]]),
    { genres: genres(0) },
  );
  expect(read(3).data.genres).toEqual(genres(3));
  expect(read(8).data.genres).toEqual([]);
});

test("of two places that have the example, the field's name means the one that a label in another language calls so", () => {
  const read = readerOf(
    (n) => `<ul><li><span>Quartos:</span> <b>${1 + (n % 4)}</b></li>
      <li><span>Banheiros:</span> <b>${n < 8 ? 1 : 2}</b></li><li><span>Área:</span> <b>${50 + n} m²</b></li></ul>`,
    { bathrooms: '1' },
  );
  expect([1, 2, 10].map((n) => read(n).data.bathrooms)).toEqual(['1', '1', '2']);
});

test('a value that a page marks up otherwise is never empty in silence', () => {
  const offer = (n: number) =>
    n % 3 === 2
      ? `<div class="now">€${10 + n}.50</div>`
      : `<p>Reduced</p><div class="now">only: <b>€${10 + n}.50</b></div>`;
  const read = readerOf((n) => `<section class="offer">${offer(n)}</section>`, { price: '€10.50' });
  expect(read(1)).toMatchObject({ status: 'ok', data: { price: '€11.50' } });
  expect(read(2)).toMatchObject({ data: { price: '€12.50' }, warnings: [{ field: 'price', code: 'recovered' }] });
});

test('a row of links that has the example by chance does not draw the field from its own place', () => {
  const rooms = ['Shed', 'Kitchen', 'Garden', 'Cellar'];
  const read = readerOf(
    (n) =>
      `<p class="rooms">${links(['Yard', 'Shed', 'Attic'])}</p><p>${'Take care. '.repeat(n + 3)}</p><div class="place">Kept in: ${rooms[n % 4]}</div>`,
    { kept: 'Shed' },
  );
  expect(NAMES.map((_, n) => read(n).data.kept)).toEqual([...rooms, ...rooms]);
});

test.each(['N authors:', 'Authors (N):'])('a list is found under %s, whatever the number', (label) => {
  const people = (n: number) =>
    ['Ada Marsh', 'Bo Finch', 'Cy Reed', 'Di Stone'].slice(n % 2, (n % 2) + (n % 3 === 2 ? 3 : 2));
  const read = readerOf(
    (n) =>
      `<div class="people"><b>${label.replace('N', `${people(n).length}`)}</b> <span>${links(people(n))}</span></div>`,
    { people: people(0) },
  );
  expect(NAMES.map((_, n) => read(n).data.people)).toEqual(NAMES.map((_, n) => people(n)));
});

test.each([
  ['response', 'responses'],
  ['reply', 'replies'],
  ['Kommentar', 'Kommentare'],
])('a value that is cut off before %s is so before %s too', (one, many) => {
  const count = (n: number) => (n % 3 ? `${n + 1}` : 'One');
  const read = readerOf((n) => `<h3 class="talk">${count(n)} ${n % 3 ? many : one} to “${NAMES[n]}”</h3>`, {
    said: 'One',
  });
  expect(NAMES.map((_, n) => read(n).data.said)).toEqual(NAMES.map((_, n) => count(n)));
});

const redesigned = (n: number, main: string) => ({
  url: `https://a.example/items/${n}`,
  content: `<title>${NAMES[n]} | Allotment</title><div id="top">The Allotment</div><article><h1>${NAMES[n]}</h1>${main}
    <div class="prose">All that we know about ${NAMES[n].toLowerCase()}.</div></article>`,
});

test('after a redesign, a field that some pages lacked is in doubt wherever it is recovered', () => {
  const price = (n: number) => `<p class="price">Price: <b itemprop="price">€${10 + n}.50</b></p>`;
  const pages = NAMES.map((_, n) => ({
    ...pageWith(n, n % 4 === 3 ? '' : price(n)),
    examples: { title: NAMES[n], price: n % 4 === 3 ? null : `€${10 + n}.50` },
  }));
  const { data, confidence, warnings } = extract(learn(pages), redesigned(1, price(1)));
  expect([data.price, confidence.price >= 0.95]).toEqual(['€11.50', true]);
  expect(warnings).toContainEqual(expect.objectContaining({ field: 'price', code: 'recovered' }));
});

test('a repair does not call a field gone while what was marked is on its page', () => {
  const [rooms, said] = [
    ['Shed', 'Kitchen', 'Garden', 'Cellar'],
    (n: number) => ({ title: NAMES[n], room: rooms[n % 4] }),
  ];
  const wrapper = learn(
    NAMES.map((_, n) => ({ ...pageWith(n, `<p class="room">${rooms[n % 4]}</p>`), examples: said(n) })),
  );
  const pages = NAMES.map((_, n) => ({
    ...redesigned(
      n,
      `<footer>This picture was taken by ${n ? NAMES[n - 1] : 'Shed'} for our pages, and may not be copied.</footer>`,
    ),
    examples: said(n),
  }));
  const room = (taught: typeof pages) => repair(wrapper, pages, { taught }).wrapper.fields[1];
  expect(room([])).toMatchObject({ unplaced: 'gone' });
  expect(room(pages.slice(0, 1))).not.toMatchObject({ unplaced: 'gone' });
});

test('a figure is the one whose caption has its name, wherever that stands in the row', () => {
  const counts = (n: number) => ({ Trays: n > 7 ? 0 : (n % 3) + 2, Pots: n ? n + 10 : 2, Canes: n ? n + 30 : 2 });
  const boxes = (n: number) =>
    Object.entries(counts(n)).map(([name, count]) => (count ? `<li><b>${count}</b><span>${name}</span></li>` : ''));
  const read = readerOf((n) => `<ul class="needs">${boxes(n).join('')}</ul>`, { pots: '2', trays: '2' });
  expect([3, 9].map((n) => read(n).data)).toEqual([
    { title: 'Brewing', pots: '13', trays: '2' },
    { title: 'Baking', pots: '19', trays: null },
  ]);
});

test("the page's own label says which place is meant, whatever the kind of that name would take", () => {
  const read = readerOf(
    (n) => `<p class="price" itemprop="price">£${n + 20}.00</p><dl><dt>Cost</dt><dd>£${n ? n + 50 : 20}.00</dd></dl>`,
    { cost: '£20.00' },
  );
  expect(read(3).data.cost).toBe('£53.00');
});

describe('links in one row are told apart by where they lead', () => {
  const kinds = (n: number) => ['Kitchen', 'Shed', 'Garden'].slice(n ? n % 3 : 1);
  const tags = (n: number) => (n % 4 === 3 ? [] : [`soil ${n}`, `seed ${n}`, `frost ${n}`].slice(n ? n % 3 : 1));
  const into = (folder: string, names: string[]) =>
    names.map((name) => `<a href="${folder}${name}">${name}</a>`).join(', ');
  const rows: Record<string, (n: number) => string> = {
    'in a sentence': (n) =>
      `<p>Filed in ${into('/blog/category/', kinds(n))}${tags(n).length ? ` and tagged ${into('/blog/tag/', tags(n))}` : ''} by ${into('/blog/author/', ['Ada'])}.</p>`,
    'in like boxes': (n) =>
      [into('/?tag=', tags(n)), into('/?cat=', kinds(n))]
        .map((each) => each && `<span class="m">${each}</span>`)
        .join(''),
    'with nothing between': (n) =>
      `<div class="terms">${into('../genres/', kinds(n))} ${into('../tags/', tags(n))}</div>`,
  };

  test.each(Object.keys(rows))('%s', (name) => {
    const read = readerOf(rows[name], { categories: kinds(0), tags: tags(0) });
    expect(NAMES.map((_, n) => read(n).data)).toEqual(
      NAMES.map((title, n) => ({ title, categories: kinds(n), tags: tags(n) })),
    );
  });
});

test("links into the page's own folder are found on a page with another", () => {
  const parts = (n: number) => [`Start ${n}`, `Middle ${n}`, `End ${n}`];
  const mainOf = (n: number) =>
    `<ol class="parts">${parts(n)
      .map((part, nth) => `<li><a href="/${NAMES[n].toLowerCase()}/${nth}">${part}</a></li>`)
      .join('')}</ol><a href="/help/reading">Help</a>`;
  const wrapper = learn([{ ...pageWith(0, mainOf(0)), examples: { parts: parts(0) } }]);
  expect(extract(wrapper, pageWith(3, mainOf(3))).data.parts).toEqual(parts(3));
});

test('choices under two headings are two lists, each empty where its heading is not', () => {
  const sizes = (n: number) => (n % 4 === 1 ? [] : ['S', 'M', 'L', 'XL'].slice(0, n ? 1 + (n % 4) : 2));
  const colours = (n: number) => (n % 3 === 1 ? [] : ['Moss', 'Rust', 'Navy'].slice(0, n ? 1 + (n % 3) : 2));
  const box = (label: string, all: string[]) =>
    all.length
      ? `<div class="mb-4"><h5>${label}</h5><div class="flex">${all.map((each) => `<button class="btn">${each}</button>`).join('')}</div></div>`
      : '';
  const read = readerOf((n) => box('Size', sizes(n)) + box('Colour', colours(n)), {
    sizes: sizes(0),
    colours: colours(0),
  });
  expect(NAMES.map((_, n) => read(n).data)).toEqual(
    NAMES.map((title, n) => ({ title, sizes: sizes(n), colours: colours(n) })),
  );
});

test('a label is the same after a divider', () => {
  const day = (n: number) => `${n + 3} May 2024`;
  const read = readerOf(
    (n) =>
      `<p>${n % 3 === 1 ? `Updated <time>${day(n + 9)}</time> · ` : ''}Posted <time>${day(n)}</time> by <em>Ada</em></p>`,
    { date: day(0) },
  );
  expect(NAMES.map((_, n) => read(n).data.date)).toEqual(NAMES.map((_, n) => day(n)));
});

const each = <T>(of: (n: number) => T) => NAMES.map((_, n) => of(n));

test('a section is found at any depth, is not the page before, and is empty where a page is in none', () => {
  const trail = (n: number) => [['Beds'], [], ['Kitchen', 'Jars'], ['Shed']][n % 4];
  const read = readerOf(
    (n) => `<ol class="breadcrumb"><li><a href="/">Home</a></li>
      ${trail(n)
        .map((name) => `<li><a href="/${name}">${name}</a></li>`)
        .join('')}<li>${NAMES[n]}</li></ol>
      <a class="prev" href="/p"><span class="name">${n ? NAMES[n - 1] : 'Beds'}</span></a>`,
    { section: 'Beds' },
  );
  expect(each((n) => [read(n).data.section, read(n).status])).toEqual(each((n) => [trail(n).at(-1) ?? null, 'ok']));
});

test.each([
  [
    'a label in another language',
    (a: string, b: string) => `<p><b>发表于</b> <time>${a}</time></p><p><b>更新于</b> <time>${b}</time></p>`,
  ],
  [
    'its markup',
    (a: string, b: string) =>
      `<p><time itemprop="datePublished">${a}</time></p><p><time itemprop="dateModified">${b}</time></p>`,
  ],
  [
    'a word after it',
    (a: string, b: string) =>
      `<p><span>${a}</span><small>Created</small></p><p><span>${b}</span><small>Updated</small></p>`,
  ],
])('two fields with one example are each the place that %s names', (_, datesOf) => {
  const [date, updated] = [(n: number) => `2024-05-1${n}`, (n: number) => `2024-0${5 + (n % 3)}-1${n}`];
  const read = readerOf((n) => datesOf(date(n), updated(n)), { date: date(0), updated: updated(0) });
  expect(each((n) => read(n).data)).toEqual(each((n) => ({ title: NAMES[n], date: date(n), updated: updated(n) })));
});

test('a date does not take in a second one that some pages have beside it', () => {
  const day = (n: number) => `2024-05-1${n}`;
  const read = readerOf(
    (n) => `<div class="when"><time>${day(n)}</time>${n % 2 ? ' - <time>2025-01-01</time>' : ''}</div>`,
    { date: day(0) },
  );
  expect(each((n) => read(n).data.date)).toEqual(each(day));
});

test('any two tags, in any order, stand for the page’s own and not for the cloud of all', () => {
  const all = ['ants', 'bees', 'clay', 'dew', 'elm', 'frost'];
  const tags = (n: number) => all.slice(n % 5, 4 + (n % 5));
  const read = readerOf(
    (n) => `<div class="cloud"><span>${links(all)}</span></div><footer><p>${links(tags(n), 'rel="tag"')}</p></footer>`,
    { tags: ['dew', 'clay'] },
  );
  expect(each((n) => read(n).data.tags)).toEqual(each(tags));
});

test('the radio buttons of a choice are one list, however many were typed', () => {
  const colours = (n: number) => ['Rust', 'Moss', 'Sand', 'Ink', 'Plum'].slice(n % 2, 3 + (n % 3));
  const radio = (name: string) =>
    `<label class="btn"><input type="radio" name="c"> ${name} <br><i class="dot"></i></label>`;
  const read = readerOf((n) => `<h4>Colours</h4><div>${colours(n).map(radio).join('')}</div>`, {
    colours: ['Rust', 'Moss'],
  });
  expect(each((n) => read(n).data.colours)).toEqual(each(colours));
});

test('a value that a page lacks is not the next one in the same markup', () => {
  const school = (n: number) => (n % 3 === 1 ? null : `School of ${NAMES[n]}`);
  const row = (name: string, text: string | null) => (text ? `<b>${name}</b><p class="muted">${text}</p><hr>` : '');
  const read = readerOf(
    (n) =>
      `<div class="card">${row('Education', school(n))}${row('Home', `Town of ${NAMES[7 - n]}`)}${row('Skills', `Plot ${n}`)}</div>`,
    { education: school(0) },
  );
  expect(each((n) => read(n).data.education)).toEqual(each(school));
});

test('a value that a page lacks is not the like one that every page has', () => {
  const phone = (n: number) => (n % 3 === 1 ? null : `(264) 555-010${n}`);
  const read = readerOf(
    (n) => `<div>From <address>Allotment<br>Phone: (804) 123-5432</address></div>
      <div>To <address>Plot ${n}<br>${phone(n) ? `Phone: ${phone(n)}` : ''}</address></div>`,
    { phone: phone(0) },
  );
  expect(each((n) => read(n).data.phone)).toEqual(each(phone));
});
