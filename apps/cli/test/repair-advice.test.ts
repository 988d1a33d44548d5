import { acceptRepair, learn, repair } from '@ternary/wrapper';
import { expect, test } from 'vitest';
import { adviceOnTable } from '../src/output/repair-summary.js';

test('after a repair of some fields, the others are offered to be accepted, and only what is gone to be retired', () => {
  const items = ['Oak', 'Ash', 'Elm', 'Yew'].map((wood, n) => ({
    name: `${wood} stool`,
    price: `€4${n}.00`,
    code: `ST-${n}1`,
  }));
  const wrapper = learn(
    items.map((examples) => ({
      content: `<h2 class="name">${examples.name}</h2><p class="price">${examples.price}</p><p class="code">${examples.code}</p>`,
      examples,
    })),
  );
  const pages = items.map((examples) => ({
    content: `<main><h1>${examples.name}</h1><b>${examples.price}</b></main>`,
    examples,
  }));
  const { wrapper: repaired, fields } = repair(wrapper, pages);
  const adviceAfter = (names: string[]) =>
    adviceOnTable(fields, acceptRepair(wrapper, repaired, names), ['repair']).join('\n');
  expect(adviceAfter(['name'])).toMatch(/repair --accept price$/m);
  expect(adviceAfter(['name'])).not.toContain('--retire');
  expect(adviceAfter(['name', 'code'])).toMatch(/--accept price$[\s\S]*--retire code$/m);
});
