// Every tool on inputs that are far larger than an answer.
import { expect, test } from 'vitest';
import { completed } from './completed.js';
import { connectMcp, serve } from './harness.js';

const GOODS = 150;
const WOODS = 'Oak Ash Elm Yew Fir Pine Teak Birch Beech Maple'.split(' ');
const THINGS = 'Stool Table Shelf Bench Chair Desk Tray Bowl Spoon Crate Frame Easel Ladder Chest Rack'.split(' ');
const nameOf = (nth: number) => `${WOODS[nth % 10]} ${THINGS[Math.floor(nth / 10)]}`;
const paragraphsOf = (name: string) =>
  Array.from({ length: 120 }, (_, nth) =>
    `Step ${nth} of the ${name}: plane the “edge” until it is true. `.repeat(3).trim(),
  );

let rise = 0;
function pageAt(path: string): string {
  const name = path.slice(1);
  if (name.startsWith('guide'))
    return `<article><h1>The ${name}</h1><div class="body"><p>${paragraphsOf(name).join('</p><p>')}</p></div></article>`;
  const card = (_, nth: number) =>
    `<li class="card"><h2 class="name">${nameOf(nth)}</h2><span class="price">€${10 + nth + rise}.50</span></li>`;
  return `<main><ul class="products">${Array.from({ length: GOODS }, card).join('')}</ul></main>`;
}
const openShop = () =>
  serve(({ url }, response) => response.setHeader('content-type', 'text/html; charset=utf-8').end(pageAt(url)));

test('each answer has under 8 KB, all that it leaves out can be had, and a table has one name', async () => {
  const [one, other, agent] = [await openShop(), await openShop(), await connectMcp('--allow-private')];
  const called = new Set<string>();
  async function call(tool: string, request: object) {
    const answer = await agent(tool, request);
    called.add(tool);
    expect(Buffer.byteLength(JSON.stringify(answer)), tool).toBeLessThanOrEqual(8000);
    return answer;
  }
  const more = async (part: string) => (await call('more', { part })).rest;
  /** An answer that must be cut, made whole. */
  async function whole(tool: string, request: object) {
    const { leftOut, ...answer } = await call(tool, request);
    expect(leftOut, tool).toContain('`more`');
    return completed(answer, more);
  }
  /** The items of a list that takes several answers. */
  async function all(tool: string, request: object, list: string) {
    const items = [];
    for (let offset = 0; offset !== undefined; ) {
      const answer = await completed(await call(tool, { ...request, offset }), more);
      items.push(...answer[list]);
      offset = answer.nextOffset;
    }
    return items;
  }

  const guides = ['guide-a', 'guide-b', 'guide-c'];
  const pages = guides.map((name) => ({ url: `${one}/${name}` }));
  expect((await whole('read', pages[0])).markdown.trim()).toBe(paragraphsOf(guides[0]).join('\n\n'));
  const request = { schema: 'article', pages };
  expect(await whole('extract', request)).toEqual(await agent('extract', { ...request, maxAnswerBytes: 1e6 }));
  expect((await whole('learn', { pages })).preview).toHaveLength(3);

  const crawl = { delayMs: 0, sitemaps: false };
  const [{ table, name }] = (await whole('scrape', { url: `${one}/`, ...crawl })).tables;
  const [{ table: rival }] = (await whole('scrape', { url: `${other}/`, ...crawl })).tables;
  expect([table, rival]).toEqual([`1/${name}`, `2/${name}`]);
  expect((await call('sites', {})).sites.map(({ tables }) => tables[0].table)).toEqual([rival, table]);
  expect(await call('records', { table: name })).toBe(
    `several-sites: Several sites have a table ${name}. Choose from ${table}, ${rival}.`,
  );
  const examples = { [`${one}/`]: { sorts: Array.from({ length: GOODS }, (_, nth) => nameOf(nth)) } };
  expect(await call('teach', { table, examples })).toMatchObject({ table, version: 2 });
  expect(await call('marks', { table })).toMatchObject({ table, marks: [{ field: 'sorts' }] });
  const { records } = await whole('records', { table });
  expect(records).toEqual((await agent('records', { site: 1, table: name, limit: 1 })).records);
  expect(Object.values(records[0].data).map(({ length }) => length)).toEqual([GOODS, GOODS]);
  expect(await call('repair', { table, retire: ['sorts'] })).toMatchObject({ table, isSaved: true });

  const hits = await all('search', { query: 'stool', table: rival }, 'hits');
  expect(hits.length).toBeGreaterThanOrEqual(WOODS.length);
  expect(new Set(hits.map((hit) => hit.table))).toEqual(new Set([rival]));
  const pairs = await all('match', { left: table, right: rival }, 'pairs');
  expect(pairs.map(({ left, right }) => [left.table, right.table])).toEqual(Array(GOODS).fill([table, rival]));
  expect(await call('judge_match', { left: pairs[0].left.id, right: pairs[0].right.id, same: true })).toEqual({});
  expect(await call('compare', { shops: [table, rival] })).toMatchObject({
    ...{ shops: [{ table }, { table: rival }], total: GOODS, nextOffset: 10 },
  });

  const watch = { watch: 'prices' };
  expect(await call('add_watch', { name: 'prices', sites: [rival] })).toMatchObject({ sites: [{ table: rival }] });
  rise = 1;
  const { events } = (await whole('run_watch', watch)).message;
  expect(events.map((event) => event.table)).toEqual(Array(GOODS).fill(rival));
  expect((await whole('watch_messages', watch)).messages[0].events).toEqual(events);
  const changes = await all('diff', { table: rival }, 'changes');
  expect(changes.map((change) => [change.table, change.fields.length])).toEqual(Array(GOODS).fill([rival, 1]));
  expect(await call('history', { row: nameOf(3), site: rival })).toMatchObject({ table: rival, versions: [{}, {}] });

  expect(await call('test_watch', watch)).toBeDefined();
  for (const [tool, asked] of [
    ['pause_watch', { ...watch, paused: true }],
    ['watches', {}],
    ['remove_watch', watch],
  ] as const)
    expect(JSON.stringify(await call(tool, asked))).toContain(`"table":"${rival}"`);
  expect(await call('prune_history', { olderThan: '1d', site: rival })).toEqual({ runs: 0, versions: 0 });
  expect(await call('remove', { site: 2 })).toMatchObject({ id: 2 });
  expect(await call('records', { table: 'x'.repeat(20_000) })).toMatch(/^not-found: There is no table x+… \[/);

  const { tools } = await agent.client.listTools();
  expect([...called].sort()).toEqual(tools.map((tool) => tool.name).sort());
});
