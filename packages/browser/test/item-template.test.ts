import fc from 'fast-check';
import { expect, it } from 'vitest';
import { templateOf } from '../src/item-template.js';
import { mayAskForMore } from '../src/paging-request.js';
import type { PausedRequest } from '../src/paused-request.js';

interface Tea {
  id: number;
  name: string;
  cents: number;
  left: number;
  isNew: boolean;
}

const inText = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
/** The script that the template stands in for. */
const drawn = ({ id, name, cents, left, isNew }: Tea, at: number) =>
  `<li data-rank="${at + 1}"><a href="/tea/${id}" title="${inText(name).replaceAll('"', '&quot;')}">${inText(name)}</a>${isNew ? '<em>New</em>' : ''}<b>${(cents / 100).toLocaleString('de', { minimumFractionDigits: 2 })} €</b><i>${left > 0 ? 'In stock' : 'Sold out'}</i></li>`;

const teas = Array.from({ length: 12 }, (_, nth) => ({
  id: 40 + 3 * nth,
  name: `Blend ${'ABCDEFGHIJKL'[nth]}`,
  cents: 350 + 47 * nth,
  left: 5 + nth,
  isNew: nth % 2 === 0,
}));

it('draws a record as the script would, or not at all', () => {
  const draw = templateOf(teas, teas.map(drawn));
  const tea = fc.record({
    id: fc.nat(1200),
    name: fc.string(),
    cents: fc.oneof(fc.nat(99_999), fc.nat(300_000)),
    left: fc.constantFrom(0, 2, 6, 9, 15),
    isNew: fc.boolean(),
  });
  let drawnAtAll = 0;
  fc.assert(
    fc.property(tea, fc.nat(99), (record, at) => {
      const item = draw?.(record, at);
      drawnAtAll += Number(item !== undefined);
      expect([undefined, drawn(record, at).replaceAll('&gt;', '>')]).toContain(item?.replaceAll('&gt;', '>'));
    }),
    { numRuns: 500 },
  );
  expect(drawnAtAll).toBeGreaterThan(50);
});

it('has no template for items that show more than their records hold', () => {
  const items = teas.map((tea, at) => drawn(tea, at).replace('</li>', `<time>${(at * at) % 11} hours ago</time></li>`));
  expect(templateOf(teas, items)).toBeUndefined();
});

it.each<[string, string, string, boolean, boolean]>([
  ['GET', '/list?page=2', '', false, true],
  ['GET', '/lista?sivu=2', '', false, true],
  ['GET', '/more', '', true, true],
  ['GET', '/like?item=7', '', false, false],
  ['GET', '/like?item=7&page=1', '', false, false],
  ['GET', '/cart/add?id=7&page=2', '', true, false],
  ['POST', '/ajax', 'action=load_more&paged=2', false, true],
  ['POST', '/graphql', '{"query":"query { teas }","variables":{"after":"YWJj"}}', true, true],
  ['POST', '/graphql', '{"query":"mutation { drop }","variables":{"page":2}}', true, false],
  ['POST', '/ajax', '{"action":"delete","page":2}', true, false],
  ['POST', '/order', 'page=2', true, false],
  ['POST', '/tilaa', 'lista=1', true, false],
  ['DELETE', '/list?page=2', '', true, false],
])('a press may send %s %s %s (worded: %s): %s', (method, path, body, isTrusted, isAllowed) => {
  const request = {
    method,
    url: new URL(path, 'http://shop.test'),
    body: Buffer.from(body),
  } as unknown as PausedRequest;
  expect(mayAskForMore(request, { isTrusted, paths: new Set(['/']), numbers: [2, 10] })).toBe(isAllowed);
});
