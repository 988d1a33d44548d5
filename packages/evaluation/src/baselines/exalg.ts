// ExAlg (Arasu and Garcia-Molina, 2003). Its second stage makes a template of the equivalence classes:
// their tokens are the template's, and the gaps between those hold either further classes or data.
import type { Algorithm } from '../algorithm.js';
import { isText } from './document.js';
import { type EquivalenceClass, equivalenceClassesOf } from './equivalence-classes.js';
import { baseline } from './extractor.js';
import { FIELD, type Part } from './template.js';

/** A class is a set if one occurrence of its gap has it twice, and an option if one lacks it. */
function typed(parts: Part[], { tokens: [starts], parent }: EquivalenceClass): Part[] {
  if (!parent) return parts;
  const [opens, closes] = parent.of.tokens.slice(parent.gap, parent.gap + 2);
  let next = 0;
  const counts = opens.map((_, time) => {
    const first = next;
    while (starts[next] < closes[time]) next++;
    return next - first;
  });
  const all: Part[] = counts.some((count) => count > 1) ? [{ type: 'repeated', parts }] : parts;
  return counts.includes(0) ? [{ type: 'optional', parts: all }] : all;
}

function templateOf(own: EquivalenceClass, classes: readonly EquivalenceClass[], keys: readonly string[]): Part[] {
  const children = classes.filter(({ parent }) => parent?.of === own);
  const parts = own.tokens.flatMap((token, gap): Part[] => {
    const head: Part = { type: 'token', key: keys[token[0]] };
    const closes = own.tokens.at(gap + 1);
    if (!closes || token.every((at, time) => closes[time] === at + 1)) return [head];
    // By how far into the gap each first stands, since not all need be in one occurrence of it.
    const offsetOf = ({ tokens: [[start]] }: EquivalenceClass) =>
      start - (token.findLast((at) => at < start) as number);
    const inner = children.filter(({ parent }) => parent?.gap === gap).sort((a, b) => offsetOf(a) - offsetOf(b));
    return [head, FIELD, ...inner.flatMap((child) => [...templateOf(child, classes, keys), FIELD])];
  });
  return typed(parts, own);
}

export const exAlg: Algorithm = baseline('ExAlg', (pages, budget) => {
  const keys = pages.map((page) => page.keys);
  const classes = equivalenceClassesOf(keys, (key) => pages.length === 1 && isText(key), budget);
  return classes.length > 0 ? templateOf(classes[0], classes, keys.flat()) : [];
});
