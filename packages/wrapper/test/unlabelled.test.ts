import { describe, expect, test } from 'vitest';
import { type Examples, extract, type LearnWarning, learn } from '../src/index.js';

const TITLES = [
  '6 things that a long winter of mending old canoes taught me',
  ...'Sowing Baking Pruning Brewing Mulching Pickling Weeding Roasting Grafting Smoking Digging'.split(' '),
];
const TOPICS = ['Garden', 'Kitchen', 'Cellar', 'Orchard', 'Pantry'];
const topicsOf = (n: number) => (n % 3 ? [TOPICS[n % 5]] : [TOPICS[n % 5], TOPICS[(n + 2) % 5]]);
const links = (texts: string[]) => texts.map((text) => `<a href="/${text.length}">${text}</a>`).join(', ');

const article = (n: number) => `<article id="post-${TITLES[n].split(' ').at(-1)}" class="post">
  <h1 class="title">${TITLES[n]}</h1><time class="day">${n + 1} May 2025</time>
  <p class="topics">Filed under ${links(topicsOf(n))}</p>
  <div class="text"><p>This is how it is done, in ${n + 3} steps that anyone can follow.</p></div></article>`;
const frame = (title: string, main: string, n = 0) => `<title>${title} | Allotment</title>
  <body class="single postid-${n} blog"><main>${main}</main><aside>
  <h3>Topics</h3><p>${links(TOPICS)}</p><h3>Latest</h3><p>${links(TITLES.slice(0, 3))}</p></aside>`;
const post = (n: number) => frame(TITLES[n], article(n), n);
const POSTS = TITLES.map((_, n) => post(n));

function taught(contents: string[], ...examples: Examples[]) {
  const warnings: LearnWarning[] = [];
  const pages = contents.map((content, n) => ({ content, source: `${n}.html`, examples: examples[n] }));
  const wrapper = learn(pages, { onWarning: (warning) => warnings.push(warning) });
  const results = pages.map((page) => extract(wrapper, page));
  return { wrapper, warnings, results, column: (name: string) => results.map(({ data }) => data[name]) };
}

describe('taught from one page', () => {
  test("a rule does not rest on that page's own names, however unlike the other values are", () => {
    const { column, results, wrapper } = taught(POSTS, { title: TITLES[0] });
    expect(column('title')).toEqual(TITLES);
    expect(results.map(({ status }) => status)).toEqual(TITLES.map(() => 'ok'));
    expect(JSON.stringify(wrapper.fields[0])).not.toMatch(/postid-0|post-me/);
  });

  test("a short number in a post's first class does not make it a template of its own", () => {
    const pages = POSTS.map((page, n) =>
      page.replace('class="post"', `class="post-${n} post topic-${topicsOf(n)[0]}"`),
    );
    const { column, warnings } = taught(pages, { title: TITLES[0], topics: topicsOf(0) });
    expect([column('topics'), warnings]).toEqual([TITLES.map((_, n) => topicsOf(n)), []]);
  });

  test("the rule of a list does not rest on that page's own names", () => {
    const { column, wrapper } = taught(POSTS, { topics: topicsOf(0) });
    expect(column('topics')).toEqual(TITLES.map((_, n) => topicsOf(n)));
    expect(JSON.stringify(wrapper.fields[0])).not.toMatch(/postid-0|post-me/);
  });

  test('a field that some pages lack is null there, and not a value from the sidebar', () => {
    const { column } = taught(POSTS, { title: TITLES[0], second: topicsOf(0)[1] });
    expect(column('second')).toEqual(TITLES.map((_, n) => topicsOf(n)[1] ?? null));
  });

  test('a value that a menu has too is taken from where it varies', () => {
    const menu = `<nav><p class="caption">${TOPICS.join('</p><p class="caption">')}</p></nav>`;
    const pages = TITLES.map(
      (title, n) => `${menu}<ul role="navigation"><li>${TOPICS[n % 5]} »<li>${title}</ul><h1>${title}</h1>`,
    );
    expect(taught(pages, { section: 'Garden' }).column('section')).toEqual(TITLES.map((_, n) => TOPICS[n % 5]));
  });

  test('a path of one step keeps its end where it has more', () => {
    const paths = TITLES.slice(1).map((title, n) => [...TOPICS.slice(0, n % 3), title]);
    const pages = paths.map(
      (path) => `<h1>Files</h1><div class="path">path: <a>root</a>/<a>${path.join('</a>/<a>')}</a></div>`,
    );
    const found = taught(pages, { path: 'Sowing' }).column('path') as string[];
    expect(found.map((path) => path.split('/').at(-1))).toEqual(TITLES.slice(1));
  });

  test("of two places that agree on that page, the one under the field's name is meant", () => {
    const pages = TOPICS.map(
      (name, n) =>
        `<h1>Change ${n}</h1><table><tr><th>committer<td>${n ? 'Bot' : name}<tr><th>author<td>${name}</table>`,
    );
    const { column, results } = taught(pages, { author: 'Garden' });
    expect(column('author')).toEqual(TOPICS);
    expect(results.flatMap(({ warnings }) => warnings)).toEqual([]);
  });

  test("the page's title and its metadata, cut alike, are one guess and outvote nothing", () => {
    const film = (name: string, year: number) => `<title>${name} (${year}) | Films</title>
      <meta property="og:title" content="${name} (${year})"><meta name="twitter:title" content="${name} (${year})">
      <h1>${name}</h1><div class="origin"><span class="made">USA, ${year}, colour</span></div>`;
    const { wrapper } = taught([film('Harvest', 1998), film('Frost', 2004)], { year: 1998 }, { year: 2004 });
    expect(extract(wrapper, film('1917', 2019)).data.year).toBe('2019');
  });

  test('a price keeps the sign that it was typed with', () => {
    const prices = ['72.99', '8.50', '130.00', '19.99'];
    const pages = prices.map(
      (price, n) => `<meta property="og:price:amount" content="${price}"><h1>${TOPICS[n]}</h1>
        <div><span>Now only $${price} USD with free delivery</span></div>`,
    );
    expect(taught(pages, { price: '$72.99' }).column('price')).toEqual(prices.map((price) => `$${price}`));
  });
});

describe('a page of another kind', () => {
  const front = frame('Home', [1, 2, 3].map(article).join(''));
  const examples = { title: TITLES[0], day: '1 May 2025' };

  test('teaches nothing and is refused, though it lists things in the same markup', () => {
    const { results, warnings } = taught([...POSTS, front], examples);
    expect(results.map(({ status }) => status)).toEqual([...TITLES.map(() => 'ok'), 'unmatched']);
    expect(warnings).toMatchObject([{ code: 'other-template', source: '12.html' }]);
    expect(extract(taught(POSTS, examples).wrapper, front).status).toBe('unmatched');
  });

  test('does not make the title optional, if it lists one thing only', () => {
    const single = frame('Home', article(1).replace(/<h1 class="title">(.*)<\/h1>/, '<h2><a href="/1">$1</a></h2>'));
    expect(taught([...POSTS, single], examples).results.at(-1)?.status).not.toBe('ok');
  });

  test('is not one that goes on with the next article', () => {
    const { wrapper } = taught(POSTS, examples);
    const { data } = extract(wrapper, frame(TITLES[1], article(1) + article(2)));
    expect(data).toEqual({ title: TITLES[1], day: '2 May 2025' });
  });
});

describe('a field that is empty on most pages', () => {
  test('is reported, with a page to look at', () => {
    const pages = POSTS.map((page, n) => (n % 4 ? page.replace(/<time.*<\/time>/, '') : page));
    expect(taught(pages, { title: TITLES[0], day: '1 May 2025' }).warnings).toMatchObject([
      { code: 'often-empty', field: 'day', source: '1.html', message: expect.stringContaining('9 of the 12') },
    ]);
    expect(taught(pages, { title: TITLES[0], day: '1 May 2025' }, { day: null }).warnings).toEqual([]);
  });
});
