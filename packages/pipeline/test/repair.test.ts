import { openStore } from '@ternary/store';
import { editFields, learn, type Result } from '@ternary/wrapper';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import {
  applyWrapper,
  fieldHistory,
  proposeRepair,
  repairTable,
  savedPages,
  scrape,
  siteStatus,
  teachTable,
} from '../src/index.js';
import { findingsOf } from '../src/internal.js';
import { dataOf, newTheme, oldTheme, posts, urlOf } from './blog.js';

type Theme = typeof oldTheme;

const pagesIn = (theme: Theme, suffix = '') =>
  posts.map((post) => ({ source: urlOf(post) + suffix, url: urlOf(post) + suffix, content: theme(post) }));
const codesIn = (results: readonly Result[]) => [
  ...new Set(results.flatMap(({ warnings }) => warnings.map(({ field, code }) => `${field} ${code}`))),
];
const taught = learn(pagesIn(oldTheme).map((page, n) => (n < 4 ? { ...page, examples: dataOf(posts[n]) } : page)));

/** The blog, scraped once in its old theme. */
async function blog(keep?: string[]) {
  const store = await openStore(':memory:');
  const run = (theme: Theme, options = {}, suffix = '') =>
    scrape(
      store,
      savedPages('blog', () => pagesIn(theme, suffix).map((page) => ({ type: 'page', page }))),
      { index: false, ...options },
      (scraped) => scraped,
    );
  const teacher = {
    identity: 1,
    async *label() {
      yield { ...pagesIn(oldTheme)[1], examples: { title: posts[1].title } };
    },
  };
  await run(oldTheme, { teacher });
  const site = await store.site('blog');
  const table = async () => (await site.tables())[0];
  await applyWrapper(site, { table: (await table()).name, wrapper: editFields(taught, { keep }), origin: 'taught' });
  const records = async () => {
    const all = (await site.browse({ table: await table(), limit: 99 })).records;
    return posts.map((post) => all.find(({ result }) => result.source?.startsWith(urlOf(post))) as (typeof all)[0]);
  };
  const results = async () => (await records()).map(({ result }) => result);
  const column = async (name: string) => (await results()).map(({ data }) => data[name]);
  const status = async () => (await siteStatus(site)).tables[0];
  return { store, site, run, table, records, results, column, status };
}

async function ownBlog(keep?: string[]) {
  const own = await blog(keep);
  onTestFinished(() => own.store.close());
  return own;
}

describe('a blog that is repaired after a change of theme', () => {
  let it: Awaited<ReturnType<typeof blog>>;
  let scraped: Awaited<ReturnType<typeof it.run>>;
  beforeAll(async () => {
    it = await blog();
    expect((await it.results()).map(({ data }) => data)).toEqual(posts.map(dataOf));
    scraped = await it.run(newTheme, { repair: true });
    return () => it.store.close();
  });

  test('keeps every comment, also the replies inside others', async () => {
    expect(await it.column('comments')).toMatchObject(
      posts.map(({ comments }) => comments.map(({ who, says }) => ({ who, says }))),
    );
  });

  test('has its own picture from the new folder, its whole text, and its date as that is now written', async () => {
    expect(await it.column('photo')).toEqual(posts.map(({ topic }) => `https://blog.example/media/${topic}-0.jpg`));
    expect(await it.column('text')).toEqual(posts.map((post) => dataOf(post).text));
    expect(await it.column('date')).toEqual(posts.map(({ day }) => day));
  });

  test('has its tags without the sign that the theme puts before them', async () => {
    expect(await it.column('tags')).toEqual(posts.map(({ tags }) => tags));
  });

  test("takes no second category from the sidebar, and no next post from the post's own title", async () => {
    expect(await it.column('second')).toEqual(posts.map(({ second }) => second));
    expect(await it.column('next')).toEqual(posts.map(() => null));
  });

  test('has null for a field of a list that is not placed', async () => {
    const comments = (await it.column('comments')).flat() as { posted: unknown }[];
    expect(new Set(comments.map(({ posted }) => posted))).toEqual(new Set([null]));
  });

  test('says in its health how the run found the pages, and how the repair left them', async () => {
    expect(await fieldHistory(it.site, await it.table())).toMatchObject([
      { run: 1, drifted: 0 },
      { run: 2, drifted: posts.length, fields: { title: { filled: 1 } } },
      { run: 2, drifted: 0, isRepaired: true },
    ]);
  });

  test('is told once what is gone, and no page is drifted for that', async () => {
    expect(findingsOf(scraped)).toMatchObject([
      { code: 'fields-gone', message: expect.stringContaining('next, comments.posted.') },
    ]);
    const again = await it.run((post) => newTheme({ ...post, title: `${post.title} again` }), { repair: true });
    expect([findingsOf(again), again.reports[0].mending, codesIn(await it.results())]).toEqual([[], undefined, []]);
    expect((await it.status()).unplaced).toEqual(['next', 'comments.posted']);
    await repairTable(it.site, await it.table(), { retire: ['next', 'comments.posted'] });
    expect(await it.status()).toMatchObject({ unplaced: [], drifted: 0 });
  });
});

test('a page that was marked as lacking a field stays empty, and a mark that cannot be followed is named', async () => {
  const it = await ownBlog(['title', 'kind', 'second']);
  const [lacking, marked] = [(await it.records())[2], (await it.records())[4]];
  const draft = await teachTable(it.site, await it.table(), [
    { page: lacking.pageId, field: 'second', text: null },
    { page: marked.pageId, field: 'title', text: posts[4].title },
  ]);
  await applyWrapper(it.site, { table: (await it.table()).name, origin: 'taught', ...draft });
  const scraped = await it.run((post) => newTheme(post === posts[4] ? { ...post, title: 'Another story' } : post), {
    repair: true,
  });
  expect((await it.column('second'))[2]).toBeNull();
  expect((await it.table()).origin).toBe('repaired');
  expect(findingsOf(scraped)).toContainEqual(expect.objectContaining({ field: 'title', source: urlOf(posts[4]) }));
  await it.run((post) => `${newTheme(post)}<hr>`);
  expect((await it.column('second'))[2]).toBeNull();
});

test('a repair is accepted field by field, and the other fields are read as they were', async () => {
  const it = await ownBlog(['title', 'kind', 'text']);
  await it.run(newTheme);
  const before = await it.column('text');
  expect(await repairTable(it.site, await it.table())).toMatchObject({ isSaved: false });
  await repairTable(it.site, await it.table(), { accept: ['title', 'kind'] });
  expect([await it.column('kind'), await it.column('text')]).toEqual([posts.map(({ kind }) => kind), before]);
  expect(codesIn(await it.results())).toEqual(['text unconfirmed']);
  expect(await it.status()).toMatchObject({ unplaced: [], deferred: ['text'] });

  await repairTable(it.site, await it.table(), { accept: true });
  expect([await it.column('text'), codesIn(await it.results())]).toEqual([posts.map((post) => dataOf(post).text), []]);
});

test('with moved addresses, a guess stays in doubt until a person confirms or teaches it, and asks for no further repair', async () => {
  const it = await ownBlog(['title', 'text']);
  const boxed: Theme = (post) =>
    newTheme(post).replace(/<p>In year.*<\/p>(?=<footer)/, '<div class="Post_text">$&</div>');
  await it.run(boxed, { repair: true }, '.html');
  await it.run((post) => boxed({ ...post, title: `${post.title} again` }), {}, '.html');
  expect(await it.status()).toMatchObject({
    needsRepair: false,
    drifted: posts.length,
    unconfirmed: ['title', 'text'],
  });

  await repairTable(it.site, await it.table(), { confirm: ['text'] });
  expect(codesIn(await it.results())).toEqual(['title unconfirmed']);
  const mark = { page: (await it.records())[0].pageId, field: 'title', text: `${posts[0].title} again` };
  const draft = await teachTable(it.site, await it.table(), [mark]);
  await applyWrapper(it.site, { table: (await it.table()).name, origin: 'taught', ...draft });
  expect(await it.status()).toMatchObject({ drifted: 0, unconfirmed: [] });
});

test('the last sure values outlast later scrapes and a renaming, and the version from before a repair needs one again', async () => {
  const it = await ownBlog(['title', 'kind']);
  for (const rule of ['', '<hr>'])
    await it.run((post) => newTheme({ ...post, title: post.title + (rule && '!') }) + rule);
  const { name, wrapper } = await it.table();
  const renamed = editFields(wrapper, { rename: { kind: 'section' } });
  await applyWrapper(it.site, { table: name, wrapper: renamed, origin: 'edited' });
  const proposal = await proposeRepair(it.site, await it.table());
  expect(proposal.pages.map(({ known }) => known?.section).sort()).toEqual(posts.map(({ kind }) => kind).sort());

  await applyWrapper(it.site, { table: name, wrapper: proposal.wrapper, origin: 'repaired' });
  expect((await it.status()).needsRepair).toBe(false);
  await applyWrapper(it.site, { table: name, wrapper: renamed, origin: 'given' });
  expect((await it.status()).needsRepair).toBe(true);
});

test('a field that some pages lack is repaired when it has left them all with no warning', async () => {
  const it = await ownBlog(['title', 'text', 'tags', 'comments']);
  const moved: Theme = (post) =>
    oldTheme({ ...post, comments: [] }) +
    newTheme(post).replace(/.*(<section class="Replies">.*?<\/section>).*/s, '$1');
  await it.run(moved);
  expect([await it.column('comments'), codesIn(await it.results())]).toEqual([posts.map(() => []), []]);
  await it.run(moved, { repair: true });
  expect(await it.column('comments')).toMatchObject(
    posts.map(({ comments }) => comments.map(({ says }) => ({ says }))),
  );
});

test('a field that leaves an unchanged design stops its warnings, and is read again when it comes back', async () => {
  const it = await ownBlog(['title', 'text', 'date']);
  const scraped = await it.run((post) => oldTheme(post).replace(/<div class="story-date">.*?<\/div>/, ''), {
    repair: true,
  });
  expect(findingsOf(scraped).map(({ code }) => code)).toEqual(['fields-gone']);
  expect([await it.column('date'), codesIn(await it.results())]).toEqual([posts.map(() => null), []]);
  await it.run(oldTheme);
  expect(await it.column('date')).toEqual(posts.map(({ date }) => date));
});

test('a field that a new design lacked is named when the site has it again, and is then repaired', async () => {
  const it = await ownBlog(['title', 'text', 'next']);
  await it.run(newTheme, { repair: true });
  const withNext: Theme = (post) => newTheme(post).replace('</main>', `<p class="Onward"><a>${post.next}</a></p>$&`);
  expect(findingsOf(await it.run(withNext))).toMatchObject([
    { code: 'fields-back', message: expect.stringContaining('next again'), option: 'repair' },
  ]);
  expect(findingsOf(await it.run(withNext, { repair: true }))).toEqual([]);
  expect([await it.column('next'), codesIn(await it.results())]).toEqual([posts.map(({ next }) => next), []]);
});

test('a retired field stays an empty column when the site is learnt again, until an example teaches it', async () => {
  const it = await ownBlog(['title', 'kind', 'text']);
  await repairTable(it.site, await it.table(), { retire: ['title', 'kind'] });
  const warnings: unknown[] = [];
  await it.run(oldTheme, { relearn: true, onWarning: (warning: unknown) => warnings.push(warning) });
  const empty = posts.map(() => null);
  expect([await it.column('title'), await it.column('kind'), warnings]).toEqual([empty, empty, []]);
  expect(await it.column('text')).toEqual(posts.map((post) => dataOf(post).text));

  async function* label() {
    yield { ...pagesIn(oldTheme)[2], examples: { title: posts[2].title } };
  }
  await it.run(oldTheme, { teacher: { identity: 2, label } });
  expect(await it.column('title')).toEqual(posts.map(({ title }) => title));
});
