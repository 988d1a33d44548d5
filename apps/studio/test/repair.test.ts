import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { describeWithChromium } from '../../../test/chromium.js';
import { TestServer } from '../../server/test/harness.js';
import { Blog, POSTS } from './blog.js';
import { button, link, tabsOf } from './harness.js';

const rowOf = (page: Page, field: string) =>
  page.locator('tr', { has: page.getByRole('rowheader', { name: field, exact: true }) });

describeWithChromium('a redesign', (chromium) => {
  const openTab = tabsOf(chromium);
  let blog: Blog;
  beforeAll(async () => {
    blog = await Blog.start(await TestServer.start());
    const [{ minutes, text, tags, comments, next }] = POSTS;
    await blog.teach({
      Sowing: {
        ...{ minutes, about: text.join(' '), photo: `${blog.url}/pictures/sowing.jpg`, tags, next, second: 'Kitchen' },
        comments: comments.slice(0, 2),
      },
      Baking: { second: null },
      Raking: { next: null },
    });
    blog.isRedesigned = true;
    await blog.server.finish('POST /api/jobs', { site: blog.site });
  });

  test('does not keep a page from being said to lack a field', async () => {
    const page = await openTab(blog.server.origin);
    await blog.open(page, 'Pruning');
    await page.locator('.record .badge', { hasText: 'Drifted' }).waitFor();
    await button(page, 'minutes is not on this page').press('Enter');
    await button(page, 'Save').click();
    await page.getByText('Saved minutes').waitFor();
    const { data, warnings } = (await blog.records())[2];
    expect([data.minutes, warnings.filter(({ field }) => field === 'minutes')]).toEqual([null, []]);
  });

  test('is repaired field by field, with no value from another place, and what is gone can be retired', async () => {
    const page = await openTab(blog.server.origin);
    await page.goto(blog.table);
    await page.locator('td.doubted').first().waitFor();
    await link(page, 'Health').click();
    const bars = rowOf(page, 'about').locator('.bars');
    expect(await bars.getAttribute('aria-label')).toMatch(/ 0% in doubt;.* [1-9]\d+% in doubt$/);
    await link(page, 'Review a repair').click();
    await button(page, 'Accept the repair').waitFor();
    const placement = (field: string) => rowOf(page, field).first().locator('td').allTextContents();
    expect((await placement('photo')).slice(0, 3)).toEqual(
      [/pictures/, /pictures/, /%/].map((pattern) => expect.stringMatching(pattern)),
    );
    expect((await placement('comments')).slice(0, 2)).toEqual(['25 records', '25 records']);
    for (const field of ['next', 'comments.day']) expect((await placement(field))[2]).toMatch(/^Not placed/);

    await page.getByLabel('What to do with minutes').selectOption('Retire');
    await page.getByLabel('What to do with tags').selectOption('Leave as it is');
    await page.getByRole('button', { name: /^Accept \d fields$/ }).click();
    await page.getByText('Retired minutes.').waitFor();
    await page.getByText('It has no rules for the new design').waitFor();
    expect((await blog.records()).map(({ data }) => data)).toMatchObject(
      POSTS.map(({ title, text, categories, comments }) => ({
        ...{ title, minutes: null, next: null, about: text.join(' '), second: categories[1] ?? null },
        photo: `${blog.url}/pictures/${title.toLowerCase()}.jpg`,
        comments: comments.map((comment) => ({ ...comment, day: null })),
      })),
    );

    await button(page, 'Try another repair').click();
    await page.getByLabel('What to do with comments.day').selectOption('Retire');
    await button(page, 'Accept the repair').click();
    await page.getByText('Retired comments.day.').waitFor();
    expect(await blog.column('tags')).toEqual(POSTS.map(({ tags }) => tags));
    await link(page, 'Teach next').click();
    await page.getByText('Click the value of next').waitFor();
    await link(page, 'Health').click();
    await button(page, 'Retire next').click();
    await button(page, 'Retire it').click();
    await page.getByRole('rowheader', { name: 'next Retired' }).waitFor();
    expect(await page.locator('.health-summary .bars').getAttribute('aria-label')).toMatch(
      /10 pages, 10 drifted; .*once repaired: 10 pages, 0 drifted$/,
    );
    await link(page, 'Repair').click();
    await page.getByText('Nothing to repair').waitFor();
    await link(page, 'Changes').click();
    await page.getByText('No row changed between these scrapes').waitFor();

    await link(page, 'Versions').click();
    await page.getByText('Retired next', { exact: true }).waitFor();
    await button(page, 'Restore version 2').click();
    await page.getByText('Needs repair').waitFor();
  });
});
