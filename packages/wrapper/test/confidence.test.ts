import { describe, expect, test } from 'vitest';
import { extract, learn, type Wrapper } from '../src/index.js';
import { confidenceOf, logOdds } from '../src/judge/confidence.js';

const TEAS = ['Assam', 'Sencha', 'Keemun'];
const steps = (tea: string) => [
  `Warm the pot for the ${tea}.`,
  `Pour water over the ${tea} leaves.`,
  'Wait, then strain it.',
];
const page = (tea: string, n: number) => `<title>${tea}</title><div class="tea"><h1 class="name">${tea}</h1>
  <p class="price">£${n + 4}.50</p><h2>Method</h2><ol class="method"><li>${steps(tea).join('<li>')}</ol></div>`;
const wrapper = learn(
  TEAS.map((tea, n) => ({ content: page(tea, n), examples: { name: tea, price: `£${n + 4}.50`, method: steps(tea) } })),
);

test('confidence falls as rules disagree, and rises with the odds of recovery', () => {
  const byRules = [0, 0.2, 0.5].map((rival) => confidenceOf({ by: 'rules', evidence: { dissent: rival, rival } }));
  const recovered = [0.99, 0.6, 0.2].map((each) => confidenceOf({ by: 'recovery', evidence: { odds: logOdds(each) } }));
  for (const [sure, fair, poor] of [byRules, recovered]) {
    expect(sure).toBeGreaterThan(0.97);
    expect(fair).toBeLessThan(sure);
    expect(poor).toBeLessThan(0.6);
  }
});

describe('a guess that is more likely wrong than right', () => {
  const fields = wrapper.fields.map((field) =>
    field.name === 'price' ? { ...field, placedBy: 'likeness', confidence: 0.33 } : field,
  );
  const guessed = { ...wrapper, fields } as Wrapper;

  test('is in its warning, and not in the data', () => {
    const { data, warnings, status } = extract(guessed, page('Oolong', 5));
    expect([status, data.name, data.price]).toEqual(['drifted', 'Oolong', null]);
    expect(warnings).toContainEqual(
      expect.objectContaining({ field: 'price', code: 'low-confidence', value: '£9.50' }),
    );
  });

  test('is given to whoever sets a lower bar', () =>
    expect(extract(guessed, page('Oolong', 5), { minConfidence: 0 }).data.price).toBe('£9.50'));
});

test('steps that a new design counts are recovered without their numbers', () => {
  const items = steps('Oolong').map((text, n) => `<li><b>Step ${n + 1}</b> ${text}`);
  const redesigned = `<title>Oolong</title><main><h1>Oolong</h1><b>£9.50</b><h3>Method</h3><ul id="method">${items.join('')}</ul></main>`;
  expect(extract(wrapper, redesigned).data.method).toEqual(steps('Oolong'));
});

test("the section over one page's headline is not taken for its label", () => {
  const story = (section: string, title: string) =>
    `<article><div><div>${section}</div><h1 class="headline">${title}</h1></div><p class="lead">All about ${title}.</p></article>`;
  const taught = learn([{ content: story('Cycling', 'A long climb'), examples: { title: 'A long climb' } }]);
  expect(extract(taught, story('Football', 'A late goal')).data).toEqual({ title: 'A late goal' });
});
