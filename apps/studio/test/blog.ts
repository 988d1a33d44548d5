// A blog of ten posts in two designs, with the traps of real ones: a sidebar of categories, a newest post with no next
// one, a first comment that is marked up unlike the others, and pictures of other posts.
import type { Page } from 'playwright-core';
import { serve, type TestServer } from '../../server/test/harness.js';

const TITLES = [
  'Sowing',
  'Baking',
  'Pruning',
  'Brewing',
  'Mulching',
  'Pickling',
  'Weeding',
  'Grafting',
  'Drying',
  'Raking',
];
const CATEGORIES = ['Garden Kitchen', 'Kitchen', 'Garden Shed', 'Shed', 'Kitchen Shed', 'Garden'];
const PEOPLE = ['Ada Marsh', 'Bo Finch', 'Cy Reed', 'Di Stone', 'Ed Lowe'];
const SIZES = ['S M L', 'XS S', 'M L XL'];

export const POSTS = TITLES.map((title, nth) => ({
  title,
  path: `/posts/${title.toLowerCase()}`,
  next: TITLES.at(nth + 1) ?? null,
  categories: CATEGORIES[nth % CATEGORIES.length].split(' '),
  tags: [
    ['soil', 'seeds'],
    ['jars', 'salt', 'bread'],
    ['tools', 'twine'],
  ][nth % 3],
  sizes: SIZES[nth % SIZES.length].split(' '),
  minutes: `${11 + 3 * nth} minutes`,
  words: String(310 + 17 * nth),
  text: [
    `${title} is best begun early in the day.`,
    `Allow ${nth + 2} weeks before you judge the outcome of ${title}.`,
  ],
  comments: Array.from({ length: 3 - (nth % 2) }, (_, at) => ({
    who: PEOPLE[(nth + at) % PEOPLE.length],
    day: `${nth + at + 1} May 2025`,
    stars: String(1 + ((nth + 2 * at) % 5)),
  })),
}));

type Post = (typeof POSTS)[number];

const all = <T>(items: readonly T[], markup: (item: T, at: number) => string, between = '') =>
  items.map(markup).join(between);
const pathOf = (title: string) => `/posts/${title.toLowerCase()}`;
const pictureOf = (title: string) => `<img src="/pictures/${title.toLowerCase()}.jpg" alt="${title}">`;
const before = (post: Post) => POSTS[POSTS.indexOf(post) - 1]?.title;

function headOf({ title, words, comments }: Post): string {
  const data = { '@context': 'https://schema.org', '@type': 'BlogPosting', headline: title, wordCount: words };
  const state = {
    props: { readers: comments.map(({ who }) => ({ handle: `@${who.slice(0, 2)}`, town: `${who.split(' ')[1]}ton` })) },
  };
  return `<!doctype html><title>${title} | Allotment</title><meta property="article:section" content="On ${title}">
    <script type="application/ld+json">${JSON.stringify(data)}</script>
    <script id="__NEXT_DATA__" type="application/json">${JSON.stringify(state)}</script>`;
}

/** The word count that it shows is that of its JSON-LD, but for the last post's. */
const first = (post: Post) => `${headOf(post)}<header class="site">Allotment</header><main><article class="post">
  <h1 class="title">${post.title}</h1><p class="reading">${post.minutes}</p><p class="words">${post.next ? post.words : 'unknown'}</p>
  <figure class="cover">${pictureOf(post.title)}</figure><div class="text">${all(post.text, (text) => `<p>${text}</p>`)}</div>
  <p class="filed">Filed under ${all(post.categories, (name) => `<a rel="category" href="/#${name}">${name}</a>`, ', ')}</p>
  <ul class="tags">${all(post.tags, (tag) => `<li>${tag}</li>`)}</ul>
  <label>Apron <select>${all(post.sizes, (size) => `<option>${size}</option>`)}</select></label></article>
  <nav class="steps">${before(post) ? `<a class="back" href="${pathOf(before(post))}">${before(post)}</a>` : ''}
  ${post.next ? `<a class="on" href="${pathOf(post.next)}">${post.next}</a>` : '<a class="on" href="/">All posts</a>'}</nav>
  <ol class="comments">${all(post.comments, ({ who, day, stars }) => `<li class="comment"><b>${who}</b> <time>${day}</time> <i>${stars}</i></li>`)}</ol></main>
  <aside><h2>Categories</h2><ul>${all(['Garden', 'Kitchen', 'Shed'], (name) => `<li><a href="/#${name}">${name}</a></li>`)}</ul></aside>`;

/** It has no reading time, no way to the next post, and no day of a comment. */
const second = (post: Post) => `${headOf(post)}<div id="top">The Allotment</div>
  <div class="also">${pictureOf(before(post) ?? 'Raking')}</div><section class="entry"><h2 class="heading">${post.title}</h2>
  <div class="hero">${pictureOf(post.title)}</div><section class="prose">${all(post.text, (text) => `<div>${text}</div>`)}</section>
  <div class="terms">${all(post.categories, (name) => `<a class="term" href="/#${name}">${name}</a>`, ' · ')}</div>
  <div class="labels">${all(post.tags, (tag) => `<span class="label"># ${tag}</span>`)}</div></section>
  <div class="talk">${all(post.comments, ({ who, stars }, at) => `<div class="said ${at % 2 ? 'odd' : 'even'}${at ? '' : ' first'}"><cite>${who}</cite><p><em>${stars}</em><small>/5</small></p></div>`)}</div>`;

const LOCKED =
  '<!doctype html><title>Log in</title><h1 class="title">Secrets</h1><form><input name=user><input type=password></form>';

export class Blog {
  isRedesigned = false;
  url = '';
  site = 0;
  /** The address of its table of posts, in the studio and under `/api`. */
  table = '';
  #ids = new Map<string, number>();

  private constructor(readonly server: TestServer) {}

  /** Scraped, with no field but the title. */
  static async start(server: TestServer): Promise<Blog> {
    const blog = new Blog(server);
    blog.url = await serve(({ url }, response) => {
      const post = POSTS.find(({ path }) => path === url);
      const index = all(
        [...POSTS, { path: '/login', title: 'Secrets' }],
        ({ path, title }) => `<a href="${path}">${title}</a> `,
      );
      const page = post ? (blog.isRedesigned ? second : first)(post) : { '/': index, '/login': LOCKED }[url];
      response.writeHead(page ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' }).end(page);
    });
    const examples = { [blog.url + POSTS[0].path]: { title: POSTS[0].title } };
    ({ site: blog.site } = await server.finish('POST /api/jobs', { url: blog.url, delayMs: 0, examples }));
    blog.table = `/sites/${blog.site}/tables/posts`;
    for (const { page, data } of await blog.records()) blog.#ids.set(data.title, page);
    return blog;
  }

  /** In the order of `POSTS`. */
  async records() {
    const { records } = await this.server.ok(`GET /api${this.table}/records`);
    return POSTS.map(({ path }) => records.find(({ source }) => source.endsWith(path)));
  }

  async column(field: string) {
    return (await this.records()).map(({ data }) => data[field]);
  }

  open(page: Page, title: string) {
    return page.goto(`${this.table}/pages/${this.#ids.get(title)}`);
  }

  /** `examples` are by a post's title. */
  async teach(examples: Record<string, object>): Promise<void> {
    const byPath = Object.fromEntries(Object.entries(examples).map(([title, values]) => [pathOf(title), values]));
    const { wrapper, marked } = await this.server.ok(`POST /api${this.table}/teach`, { examples: byPath });
    await this.server.finish(`PUT /api${this.table}/wrapper`, { wrapper, marked, origin: 'taught' });
  }
}
