import { openStore } from '@ternary/store';
import { expect, onTestFinished, test } from 'vitest';
import { proposeRepair, savedPages, scrape } from '../src/index.js';
import { newTheme, oldTheme, posts, urlOf } from './blog.js';

test('a repair says that a marked value has changed, and what it reads now', async () => {
  const title = 'A wholly different heading';
  const store = await openStore(':memory:');
  onTestFinished(() => store.close());
  const pageOf = (post: (typeof posts)[number], content: string) => ({
    source: urlOf(post),
    url: urlOf(post),
    content,
  });
  const run = (pages: ReturnType<typeof pageOf>[], options = {}) =>
    scrape(
      store,
      savedPages('blog', () => pages.map((page) => ({ type: 'page', page }))),
      { index: false, ...options },
      () => {},
    );
  const before = posts.map((post) => pageOf(post, oldTheme(post)));
  async function* label() {
    yield { ...before[1], examples: { title: posts[1].title } };
  }
  await run(before, { teacher: { identity: 1, label } });
  await run(posts.map((post, nth) => pageOf(post, newTheme(nth === 1 ? { ...post, title } : post))));

  const site = await store.site('blog');
  const { warnings } = await proposeRepair(site, (await site.tables())[0]);
  expect(warnings).toMatchObject([
    { field: 'title', message: expect.stringMatching(`has changed .* read "${title}"`) },
  ]);
});
