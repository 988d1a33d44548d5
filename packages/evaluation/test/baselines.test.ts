import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { aligner } from '../src/baselines/alignment.js';
import { Budget } from '../src/baselines/budget.js';
import { exAlg, fivaTech, roadRunner } from '../src/baselines/index.js';

/** A union-free template whose parts have tags of their own, which is within the class of each baseline. */
type Node = { type: 'value' | 'optional' } | { type: 'list'; nodes: Node[] };

const leaf = fc.constantFrom<Node>({ type: 'value' }, { type: 'optional' });
const nodesOf = (inner) => fc.array(inner, { minLength: 1, maxLength: 3 });
const listOf = (inner) => nodesOf(inner).map((nodes): Node => ({ type: 'list', nodes }));
const templates = fc
  .tuple(nodesOf(leaf), listOf(fc.oneof(leaf, listOf(leaf))), nodesOf(leaf))
  .map((parts) => parts.flat());

/** A page, and its data with a list for each list. Every value is a word of its own. */
function pageOf(template: Node[], random: () => number, words: { count: number }) {
  const write = (nodes: Node[], path: string) => {
    const data = [];
    const html = nodes.map((node, nth) => {
      const tag = `x-${path}${nth}`;
      // A fixed row between any two parts keeps options apart.
      const fixed = `<${tag}-label>About this</${tag}-label>`;
      if (node.type === 'list') {
        const items = Array.from({ length: 1 + Math.floor(random() * 4) }, () => write(node.nodes, `${path}${nth}-`));
        const records = items.map((item) => item.data).filter((record) => record.length > 0);
        if (records.length > 0) data.push(records);
        return `${fixed}<${tag}>${items.map((item) => `<section>${item.html}</section>`).join('')}</${tag}>`;
      }
      if (node.type === 'optional' && random() < 0.4) return fixed;
      data.push(`w${words.count++}`);
      return `${fixed}<${tag}>${data.at(-1)}</${tag}>`;
    });
    return { data, html: html.join('') };
  };
  const { data, html } = write(template, '');
  return { data, content: `<title>Site</title><h1>Catalogue</h1>${html}<p>End</p>` };
}

const withoutNames = (value) => (typeof value === 'string' ? value : Object.values(value).map(withoutNames));

describe.each(Object.entries({ roadRunner, exAlg, fivaTech }))('%s', (_, algorithm) => {
  test('recovers nested and optional data from pages that it has not seen', () => {
    const property = fc.property(templates, fc.integer(), (template, seed) => {
      const draws = fc.sample(fc.integer({ min: 0, max: 999 }), { seed, numRuns: 3000, unbiased: true });
      const words = { count: 0 };
      const pages = Array.from({ length: 26 }, () => pageOf(template, () => draws.pop() / 1000, words));
      const extract = algorithm(pages.slice(2));
      for (const page of pages.slice(0, 3)) expect(withoutNames(extract(page))).toEqual(page.data);
    });
    fc.assert(property, { numRuns: 25 });
  });

  test('keeps a missing value from shifting its neighbour, in records of several siblings', () => {
    const page = (nth: number, terms: number, hasNote: boolean) => ({
      content: `<h1>title${nth}</h1>${hasNote ? `<p>Note: <i>note${nth}</i></p>` : ''}<address>place${nth}</address>
        <dl>${Array.from({ length: terms }, (_, at) => `<dt>term${nth}x${at}</dt><dd>sense${nth}x${at}</dd>`).join('')}</dl>`,
    });
    const extract = algorithm([page(1, 2, true), page(2, 3, false), page(3, 1, true), page(4, 4, false)]);
    const [full, bare] = [extract(page(5, 2, true)), extract(page(6, 1, false))];
    expect(withoutNames(full)).toEqual([
      'title5',
      'note5',
      'place5',
      [
        ['term5x0', 'sense5x0'],
        ['term5x1', 'sense5x1'],
      ],
    ]);
    expect(Object.keys(bare)).toEqual(Object.keys(full).toSpliced(1, 1));
  });

  test('stops at its budget, and at pages without data', () => {
    const pages = [3, 40].map((items) => ({
      content: `<ul>${'<li>One <b>two</b></li>'.repeat(items)}</ul><p>${items}`,
    }));
    expect(() => algorithm(pages, { maxSteps: 20 })).toThrow(expect.objectContaining({ code: 'over-budget' }));
    expect(() => algorithm([{ content: '<p>Same' }, { content: '<p>Same' }])).toThrow(
      expect.objectContaining({ code: 'no-template' }),
    );
  });

  test('reads a page that is nested deeply', () => {
    const page = (text) => ({ content: `${'<div>'.repeat(1500)}${text}` });
    expect(withoutNames(algorithm([page('one'), page('two')])(page('three')))).toEqual(['three']);
  });
});

test('the nearest parse matches as many tokens as any', () => {
  const keys = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 7 });
  const property = fc.property(keys, keys, keys, keys, (before, repeated, after, page) => {
    const slots = [...before, ...repeated, ...after].map((key, at) => ({
      key,
      isOptional: false,
      loopStart: at >= before.length && at < before.length + repeated.length ? before.length : undefined,
    }));
    const most = (at: number, from: number): number =>
      at === page.length
        ? 0
        : Math.max(
            most(at + 1, from),
            ...slots.map(({ key, loopStart }, slot) =>
              slot >= from && key === page[at] ? 1 + most(at + 1, loopStart ?? slot + 1) : 0,
            ),
          );
    expect(aligner(slots)(page, new Budget('', {}))).toHaveLength(most(0, 0));
  });
  fc.assert(property, { numRuns: 200 });
});
