import { describe, expect, test } from 'vitest';
import { type Examples, extract, learn, type Page, parseWrapper, serializeWrapper } from '../src/index.js';

const NAMES = ['Sowing', 'Baking', 'Pruning', 'Brewing', 'Mulching', 'Pickling', 'Weeding'];
const PEOPLE = ['Ada Marsh', 'Bo Finch', 'Cy Reed'];
const frame = (title: string, main: string, kind = 'single') =>
  `<title>${title} | Allotment</title><body class="${kind}"><header class="site"><b class="logo">Allotment</b></header><main>${main}</main>`;
const story = (title: string, more: string) =>
  `<article class="entry"><h1 class="title">${title}</h1>${more}<div class="text"><p>All about ${title.toLowerCase()}.</p></div></article>`;
const postsWith = (more: (n: number) => string, path = '2025/'): Page[] =>
  NAMES.map((name, n) => ({ url: `https://a.example/${path}${name}/`, content: frame(name, story(name, more(n))) }));
const taught = ([first, ...others]: Page[], examples: Examples, onWarning?) =>
  parseWrapper(serializeWrapper(learn([{ ...first, examples }, ...others], { onWarning })));
const column = (pages: Page[], examples: Examples) => {
  const wrapper = taught(pages, examples);
  return pages.map((page) => extract(wrapper, page).data[Object.keys(examples).at(-1) as string]);
};

test('a link in a row of like links does not hang on what the one before it says, or run on to another kind', () => {
  const rows = ['Garden Shed', 'Garden Kitchen', 'Garden', 'Kitchen Shed', 'Shed', 'Garden Yard', 'Garden Cellar'];
  const linksOf = (n: number) => rows[n].split(' ').map((name) => `<a class="term" href="/${name}">${name}</a>`);
  const posts = postsWith(
    (n) => `<p>${linksOf(n).join(' › ')}</p>${n % 2 ? '' : '<a class="share" href="/s">Share</a>'}`,
  );
  expect(column(posts, { second: 'Shed' })).toEqual(rows.map((row) => row.split(' ')[1] ?? null));
});

describe('a page of another kind in nearly the same markup', () => {
  const byline = (n: number) => `<p class="byline"><time>${n + 1} May 2025</time></p>`;
  const other = (name: string): Page => ({
    url: `https://a.example/${name}/`,
    content: frame(name, story(name, ''), 'page'),
  });

  test.each([
    ['its address', '2025/'],
    ['its frame, at an address like theirs', ''],
  ])('is told by what it lacks and %s', (_, path) => {
    const posts = postsWith(byline, path);
    const wrapper = taught([...posts, other('About')], { title: 'Sowing', date: '1 May 2025' });
    expect(extract(wrapper, other('Contact')).status).toBe('unmatched');
    expect(posts.map((page) => extract(wrapper, page).status)).toEqual(posts.map(() => 'ok'));
    // A post at a new kind of address is still one, and so is one that has lost its byline and its class.
    expect(extract(wrapper, { ...posts[1], url: 'https://a.example/x/y/z' }).status).toBe('ok');
    const changed = { ...posts[1], content: frame('Baking', story('Baking', ''), 'new') };
    expect(extract(wrapper, changed)).toMatchObject({ status: 'drifted', data: { title: 'Baking' } });
  });

  test('may be another view of one, but a query alone does not make it that', () => {
    const posts = postsWith(byline);
    const view = (query: string, kind: string) => ({
      url: `${posts[1].url}?${query}`,
      content: frame('Baking', story('Links', byline(1)), kind),
    });
    const wrapper = taught([...posts, view('do=links', 'links')], { title: 'Sowing' });
    expect(extract(wrapper, view('do=history', 'history')).status).toBe('unmatched');
    expect(extract(wrapper, view('from=feed', 'single')).status).toBe('ok');
  });

  const DATED = { title: 'Sowing', date: '1 May 2025' };
  const at = (path: string, content: string): Page => ({ url: `https://a.example/${path}`, content });
  const statusesOf = (pages: Page[], examples: Examples, unseen: Page[] = []) => {
    const wrapper = taught(pages, examples);
    return [...pages.slice(NAMES.length), ...unseen].map((page) => extract(wrapper, page).status);
  };

  test('may be told by its namespace and its frame, though it has every field', () => {
    const more = (n: number) => `${byline(n)}<p class="by">${PEOPLE[n % 3]}</p>`;
    const page = (name: string, kind: string) => at(`${name}/`, frame(name, story(name, more(2)), kind));
    const pages = [...postsWith(more, ''), page('Talk:Baking', 'talk'), page('Bread:A_history', 'single')];
    const statuses = statusesOf(pages, { ...DATED, by: 'Ada Marsh' }, [page('User:Bo', 'user')]);
    expect(statuses).toEqual(['unmatched', 'ok', 'unmatched']);
  });

  test('may be a view that a value in its query names', () => {
    const view = (action: string, n: number, more: string) =>
      at(`?a=${action}&id=${n}`, frame(NAMES[n], story(NAMES[n], more)));
    const pages = NAMES.map((_, n) => view('show', n, byline(n)));
    expect(statusesOf(pages, { title: 'Sowing' }, [view('history', 1, '')])).toEqual(['unmatched']);
  });

  test('may only lack things, at an address like theirs', () => {
    const about = at('About/', frame('About', story('About', ''), ''));
    expect(statusesOf([...postsWith(byline, ''), about], DATED)).toEqual(['unmatched']);
  });

  test('is not one whose frame only names another topic', () => {
    const page = (topic: string, n: number, more: string) =>
      at(`${topic}/${NAMES[n]}`, frame(NAMES[n], story(NAMES[n], more), `category-${topic}`));
    const pages = [...NAMES.map((_, n) => page('garden', n, byline(n))), page('kitchen', 1, '')];
    expect(statusesOf(pages, DATED)).toEqual(['ok']);
  });

  test('may repeat what each of them has once', () => {
    const entries = [1, 2].map((n) => `<div>${story(NAMES[n], byline(n))}</div>`).join('');
    expect(statusesOf(postsWith(byline), DATED, [at('tag/soil.html', frame('Baking', entries))])).toEqual([
      'unmatched',
    ]);
  });

  test("may be a folder's list of links, which sections with anchors are not", () => {
    const sections = ['Tools', 'Steps', 'Faults'].map(
      (name) => `<div><h2>${name}<a href="#${name}">#</a></h2><p>${'Take care. '.repeat(9)}</p></div>`,
    );
    const links = NAMES.map((name) => `<li><a href="/${name}">${name} through the year</a>`).join('');
    const index = at('2025/', frame('Index', story('Index', `<p class="byline"></p><ul>${links}</ul>`)));
    const posts = postsWith((n) => byline(n) + sections.join(''));
    expect(statusesOf([...posts, index], DATED)).toEqual(['unmatched']);
  });

  test('need not have been among the samples', () => {
    const wrapper = taught(postsWith(byline), { title: 'Sowing' });
    expect(extract(wrapper, other('Contact')).status).toBe('unmatched');
  });

  test('is not one that only stands elsewhere and lacks an optional part', () => {
    const top = { url: 'https://a.example/Digging/', content: frame('Digging', story('Digging', '')) };
    const wrapper = taught([...postsWith(byline), top], { title: 'Sowing' });
    expect(extract(wrapper, top)).toMatchObject({ status: 'ok', data: { title: 'Digging' } });
  });
});

describe('an example that stands in two places', () => {
  const two = (first: string, second: string) => (n: number) =>
    `<p><span class="${first}">${PEOPLE[n % 3]}</span></p><p><span class="${second}">${PEOPLE[n === 4 ? 0 : n % 3]}</span></p>`;

  test('gives a warning where they differ, until such a page is taught', () => {
    const pages = postsWith(two('wrote', 'drew'));
    const warnings: object[] = [];
    const wrapper = taught(pages, { person: 'Ada Marsh' }, (warning) => warnings.push(warning));
    const codesBy = (each) =>
      pages.map((page) =>
        extract(each, page)
          .warnings.map(({ code }) => code)
          .join(),
      );
    expect(warnings).toMatchObject([{ code: 'two-places', field: 'person' }]);
    expect(codesBy(wrapper)).toEqual(['', '', '', '', 'two-places', '', '']);
    for (const person of ['Bo Finch', 'Ada Marsh']) {
      const again = learn(pages.with(4, { ...pages[4], examples: { person } }), { addTo: wrapper });
      expect(extract(again, pages[4])).toMatchObject({ status: 'ok', data: { person } });
    }
  });

  test('gives a warning where they differ only in a sign', () => {
    const figure = (n: number) => `${n + 11}.50`;
    const pages = postsWith(
      (n) =>
        `<p><span class="net">${figure(n)}</span></p><p><span class="gross">${n === 4 ? '-' : ''}${figure(n)}</span></p>`,
    );
    expect(extract(taught(pages, { change: '11.50' }), pages[4]).warnings).toMatchObject([{ code: 'two-places' }]);
  });

  test('is not the day of a date, if it is a count', () => {
    const pages = postsWith((n) => `<time>May ${n + 3}, 2025</time><h3>${2 * n + 3} replies to this story so far</h3>`);
    expect(column(pages, { talk: '3' })).toEqual(NAMES.map((_, n) => `${2 * n + 3}`));
  });

  test('is not taken from the one that the markup says is about something else', () => {
    expect(column(postsWith(two('updated-by', 'by')), { person: 'Ada Marsh' })[4]).toBe('Ada Marsh');
  });
});

describe('the first two items of a list', () => {
  const itemsOf = (n: number) =>
    ['Soil', 'Seed', 'Salt', 'Sand'].slice(0, ((n + 2) % 4) + 1).map((word) => `${word} for ${NAMES[n]}`);
  const expectAll = (markup: (items: string[], n: number) => string) =>
    expect(
      column(
        postsWith((n) => markup(itemsOf(n), n)),
        { items: itemsOf(0).slice(0, 2) },
      ),
    ).toEqual(NAMES.map((_, n) => itemsOf(n)));

  test('teach headings whose sections are named after them', () => {
    expectAll((items) =>
      items.map((item) => `<section id="${item.replaceAll(' ', '-')}"><h2>${item}</h2><p>Some.</p></section>`).join(''),
    );
  });

  test('teach headings that the pages of the taught folder all have, and others do not', () => {
    const headingsOf = (n: number) => (n < 6 ? ['Usage', 'Options', 'Notes'] : [`Steps ${n}`, `Faults ${n}`]);
    const pages = Array.from({ length: 14 }, (_, n): Page => {
      const sections = headingsOf(n).map(
        (text) => `<h2 id="${text.toLowerCase()}">${text}</h2><div><b>Hint:</b> go on.</div>`,
      );
      const name = `${NAMES[n % 7]} ${n}`;
      return {
        url: `https://a.example/${n < 6 ? 'commands' : 'guide'}/${name}`,
        content: frame(name, story(name, sections.join(''))),
      };
    });
    expect(column(pages, { headings: ['Usage', 'Options'] })).toEqual(pages.map((_, n) => headingsOf(n)));
  });

  test('teach the first link of each row', () => {
    expectAll(
      (items) =>
        `<div class="files">${items.map((item) => `<p>Changed <a href="/f">${item}</a> in <a href="/c">ab12</a></p>`).join('')}</div>`,
    );
  });

  test('teach rows whose class tells another state', () => {
    expectAll(
      (items, n) =>
        `<table class="stat">${items.map((item) => `<tr><td class="mode">rw<td class="${n === 5 ? 'add' : 'upd'}"><a href="/f">${item}</a>`).join('')}</table>`,
    );
  });

  test('do not take in a like list that the taught page lacks', () => {
    const links = (items: string[]) => items.map((item) => `<a rel="tag" href="/t">${item}</a>`).join(' ');
    expectAll(
      (items, n) =>
        `<div class="kinds terms">${links(items)}</div>${n ? `<div class="tags terms">${links([`Note ${n}`])}</div>` : ''}`,
    );
  });

  test('are found under the singular of their label', () => {
    expectAll(
      (items) =>
        `<p><span>${items.length > 1 ? 'Categories' : 'Category'}: ${items.map((item) => `<a href="/t">${item}</a>`).join(', ')}</span></p>`,
    );
  });
});

test('a field that is taught displaces a guess on the same text, and no other', () => {
  const pages = postsWith((n) => `<p class="by">${PEOPLE[n % 3]}</p><p class="steps">${n + 2} steps</p>`);
  const first = taught(pages, { editor: 'Ada Marsh', steps: '2 steps' });
  const guessed = {
    ...first,
    fields: first.fields.map((field) => ({ ...field, placedBy: 'likeness' as const, confidence: 0.8 })),
  };
  const wrapper = learn(pages.with(1, { ...pages[1], examples: { author: 'Bo Finch' } }), { addTo: guessed });
  expect(extract(wrapper, pages[2]).data).toEqual({ editor: null, steps: '4 steps', author: 'Cy Reed' });
});

test("a rule does not rest on the name of the site's most frequent author", () => {
  const pages = postsWith((n) => `<p><a href="/u">${PEOPLE[n < 5 ? 0 : 1]}</a> <i>${n + 1} May 2025</i></p>`);
  const [field] = taught(pages, { date: '1 May 2025' }).fields;
  expect(JSON.stringify('rules' in field && [field.rules, field.reserve])).toMatch(/^(?!.*ada marsh).*find/i);
});

test('a rare notice is null elsewhere, and not the button that comes next', () => {
  const notice = (n: number) => (n % 6 ? '' : '<div class="col-9"><h4>Sold out</h4></div>');
  const pages = postsWith(
    (n) => `<select name="size"></select>${notice(n)}<div class="col-9"><button>Order</button></div>`,
  );
  expect(column(pages, { notice: 'Sold out' })).toEqual(NAMES.map((_, n) => (n % 6 ? null : 'Sold out')));
});

test('a dash in place of a taught value is none', () => {
  const pages = postsWith((n) => `<dl><dt>Cook:</dt><dd>${n === 2 ? '-' : PEOPLE[n % 3]}</dd></dl>`);
  expect(extract(taught(pages, { cook: 'Ada Marsh' }), pages[2])).toMatchObject({ status: 'ok', data: { cook: null } });
});

test("of two columns that start alike, the one under `Prev.` is not today's rank", () => {
  const rows = NAMES.map((name, n) => `<tr><td>${n + 1}<td class="old">${n < 2 ? n + 1 : 9 - n}<td>${name}`);
  const content = `<table><tr><th>#<th>Prev.<th>Name${rows.join('')}</table>`;
  const ranks = NAMES.map((name, n) => ({ rank: `${n + 1}`, name }));
  const wrapper = learn([{ content, examples: { ranks: ranks.slice(0, 2) } }]);
  expect(extract(wrapper, content)).toMatchObject({ status: 'ok', data: { ranks } });
});
