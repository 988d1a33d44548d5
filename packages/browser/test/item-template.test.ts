import fc from 'fast-check';
import { expect, it } from 'vitest';
import { templateOf } from '../src/item-template.js';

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
  `<li data-rank="${at + 1}"><a href="/tea/${id}" title="${inText(name).replaceAll('"', '&quot;')}">${inText(name.slice(0, 12))}</a>${isNew ? '<em>New</em>' : ''}<b>${(cents / 100).toLocaleString('de', { minimumFractionDigits: 2 })} €</b><i>${left > 0 ? 'In stock' : 'Sold out'}</i><p>${cents < 300 ? 'Add-on' : cents > 900 ? 'Ships free' : 'Ships for 3 €'}</p></li>`;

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
    name: fc.oneof(fc.string({ maxLength: 7 }), fc.string({ maxLength: 30, size: 'max' })),
    cents: fc.oneof(fc.nat(1000), fc.nat(300_000)),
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
    { numRuns: 1500 },
  );
  expect(drawnAtAll).toBeGreaterThan(50);
});

it('has no template for items that show more than their records hold', () => {
  const items = teas.map((tea, at) => drawn(tea, at).replace('</li>', `<time>${(at * at) % 11} hours ago</time></li>`));
  expect(templateOf(teas, items)).toBeUndefined();
});
