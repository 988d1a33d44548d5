import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { describeWithChromium } from '../../../test/chromium.js';
import { TestServer } from '../../server/test/harness.js';
import { Blog, POSTS } from './blog.js';
import { button, link, previewed, storedPage, tabsOf } from './harness.js';

async function name(page: Page, field: string) {
  await page.getByLabel('Name', { exact: true }).fill(field);
  await button(page, 'Teach').click();
}

async function save(page: Page, news: string) {
  await button(page, 'Save').click();
  await page.locator('.dock').waitFor({ state: 'detached' });
  await page.getByText(news).waitFor();
}

describeWithChromium('teaching by clicking', (chromium) => {
  const openTab = tabsOf(chromium);
  let blog: Blog;
  beforeAll(async () => {
    blog = await Blog.start(await TestServer.start());
  });

  async function openPost(title: string) {
    const page = await openTab(blog.server.origin);
    await blog.open(page, title);
    return { page, stored: storedPage(page) };
  }

  test('leaves a second category empty where there is none, and reads the options of a select', async () => {
    const { page, stored } = await openPost('Sowing');
    await stored.locator('main').getByText('Kitchen').click();
    await name(page, 'second');
    await stored.getByText('S', { exact: true }).click();
    await page.getByLabel('A list of values').check();
    await name(page, 'sizes');
    await stored.getByText('M', { exact: true }).click();
    await save(page, 'Saved second, sizes for every page.');
    expect(await blog.column('second')).toEqual(POSTS.map(({ categories }) => categories[1] ?? null));
    expect(await blog.column('sizes')).toEqual(POSTS.map(({ sizes }) => sizes));
  });

  test('keeps the marks of every save, empties a guess, and asks before a mark or a draft is lost', async () => {
    const { page, stored } = await openPost('Baking');
    await stored.locator('nav').getByText('Pruning').click();
    await name(page, 'next');
    await save(page, 'Saved next for every page.');
    await blog.open(page, 'Raking');
    await page.locator('.entry', { hasText: 'All posts' }).waitFor();
    await button(page, 'next is not on this page').press('Enter');
    await save(page, 'Saved next');
    await blog.open(page, 'Weeding');
    await button(page, 'Correct next').press('Enter');
    await stored.locator('nav').getByText('Grafting').click();
    await button(page, 'Discard').click();
    await button(page, 'Cancel').click();
    await save(page, 'Saved next');
    expect((await blog.records()).map(({ status, data }) => [status, data.next])).toEqual(
      POSTS.map(({ next }) => ['ok', next]),
    );

    await button(page, 'title is not on this page').press('Enter');
    await button(page, 'Discard').click();
    await button(page, 'Discard it').click();
    await page.locator('.dock').waitFor({ state: 'detached' });
    await link(page, 'Versions').click();
    const marks = page.locator('.kept-marks li', { hasText: 'next' });
    const markedPages = () =>
      marks
        .first()
        .waitFor()
        .then(() => marks.locator('a').allTextContents());
    expect(await markedPages()).toEqual(['baking', 'raking', 'weeding']);
    await marks.last().getByRole('button').click();
    await button(page, 'Remove it').click();
    await page.getByText('Removed 1 mark').waitFor();
    expect(await markedPages()).toEqual(['baking', 'raking']);
  });

  test('makes a new list of records, and explains its rules and its place in the tree', async () => {
    const { page, stored } = await openPost('Sowing');
    const [first, second, third] = POSTS[0].comments;
    await button(page, 'New list of records').click();
    await stored.getByText(first.who).click();
    await page.getByLabel('Name of the list').fill('comments');
    await name(page, 'who');
    await page.getByText('Now click who in the second record').waitFor();
    await stored.getByText(second.who).click();
    await previewed(page, 'sowing', third.who);
    await stored.getByText(third.day).click();
    await name(page, 'day');
    await previewed(page, 'baking', POSTS[1].comments[1].day);
    await page.locator('.dock').getByRole('link', { name: 'baking' }).click();
    await stored
      .locator('.record', { hasText: POSTS[1].comments[1].day })
      .and(stored.locator('li:last-child'))
      .locator('i')
      .click();
    await name(page, 'stars');
    await save(page, 'Saved comments.who, comments.day, comments.stars for every page.');
    expect(await blog.column('comments')).toEqual(POSTS.map(({ comments }) => comments));

    await blog.open(page, 'Sowing');
    for (const _ of [second, third]) await button(page, 'Next of comments').press('Enter');
    await link(page, 'Rules of comments.who').press('Enter');
    expect(await page.getByRole('region', { name: 'Trial' }).textContent()).toBe(
      `Tried on record 3 of sowing${third.who}`,
    );

    await page.setViewportSize({ width: 1440, height: 400 });
    await link(page, 'Tree').click();
    const selected = page.getByRole('treeitem', { selected: true });
    await selected.waitFor();
    expect(await page.locator('.canvas').evaluate(({ scrollTop }) => scrollTop)).toBe(0);
    await page.getByLabel('Find in the tree').fill('comments.day');
    await selected.filter({ hasText: /^comments\.day.*May 2025/ }).waitFor();
  });

  test('picks from JSON-LD, a meta tag and the data of a script, by keyboard in a narrow window', async () => {
    const { page, stored } = await openPost('Sowing');
    const { keyboard } = page;
    await page.setViewportSize({ width: 390, height: 844 });
    await stored.locator('[data-field="title"]').waitFor();
    await keyboard.press('d');
    await stored.getByText('JSON-LD').waitFor();
    const pick = async (key: string) => {
      await keyboard.press('f');
      await keyboard.type(key);
      for (const each of ['Enter', 'Enter']) await keyboard.press(each);
    };
    for (const [key, field] of [
      ['wordcount', 'words'],
      ['article:section', 'section'],
    ]) {
      await pick(key);
      await page.locator('#teach-entry:focus').waitFor();
      await keyboard.type(field);
      await keyboard.press('Enter');
      await stored.locator(`[data-field="${field}"]`).waitFor();
    }
    await button(page, 'New list of records').press('Enter');
    await pick('handle');
    await page.getByLabel('Name of the list').fill('readers');
    await name(page, 'handle');
    await pick('@Bo');
    await stored.locator('[data-field="readers.handle"]', { hasText: '@Cy' }).waitFor();
    await pick('Finchton');
    await name(page, 'town');
    await save(page, 'Saved words, section, readers.handle, readers.town for every page.');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(await blog.records()).toMatchObject(
      POSTS.map(({ title, words, comments }) => ({
        data: {
          ...{ words, section: `On ${title}` },
          readers: comments.map(({ who }) => ({ handle: `@${who.slice(0, 2)}`, town: `${who.split(' ')[1]}ton` })),
        },
      })),
    );

    // A value that the page does not show is shown in its data.
    await button(page, 'section').click();
    await stored.locator('[data-field="section"]').waitFor();
  });

  test('puts an unmatched page in a table, where it can be taught on', async () => {
    const page = await openTab(blog.server.origin);
    await page.goto(`/sites/${blog.site}/tables/unmatched`);
    await page.getByRole('link', { name: /login/ }).click();
    await button(page, 'Put in a table').click();
    await page.getByRole('button', { name: /^posts \d/ }).click();
    await page.getByText('Put in this table').waitFor();
    await button(page, 'Correct title').press('Enter');
    await storedPage(page).getByText('Secrets').click();
    await previewed(page, 'login', 'Secrets');
  });
});
