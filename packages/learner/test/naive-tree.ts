import type { Fragment } from '../src/index.js';

export interface Shape {
  fragments: readonly Fragment[];
  pattern: readonly number[] | null;
  children: Shape[];
}

/** The paper's steps 1 to 3 word for word: try each size from `max` down, and each pattern of that size. */
export function naiveTree(texts: readonly number[][], min: number, max: number, quorum = 1): Shape {
  const occurrences = ({ text, from, to }: Fragment, pattern: number[]): number[] => {
    const found: number[] = [];
    for (let at = from; at + pattern.length <= to; at++) {
      if (!pattern.every((symbol, i) => texts[text][at + i] === symbol)) continue;
      found.push(at);
      at += pattern.length - 1;
    }
    return found;
  };

  const search = (filled: Fragment[]): number[] | null => {
    const longest = Math.min(max, Math.max(...filled.map(({ from, to }) => to - from)));
    for (let support = filled.length; support >= 2 && support / filled.length >= quorum; support--) {
      for (let size = longest; size >= min; size--) {
        const found: { pattern: number[]; offCentre: number }[] = [];
        for (const base of filled.slice(0, filled.length - support + 1)) {
          for (let at = base.from; at + size <= base.to; at++) {
            const pattern = texts[base.text].slice(at, at + size);
            const holders = filled.filter((fragment) => occurrences(fragment, pattern).length > 0);
            if (holders.length < support || holders[0] !== base || occurrences(base, pattern)[0] !== at) continue;
            found.push({ pattern, offCentre: Math.abs(at + size / 2 - (base.from + base.to) / 2) });
          }
        }
        if (found.length > 0) return found.sort((a, b) => a.offCentre - b.offCentre)[0].pattern;
      }
    }
    return null;
  };

  const grow = (fragments: Fragment[]): Shape => {
    const filled = fragments.filter(({ from, to }) => to > from);
    const pattern = search(filled);
    if (!pattern) return { fragments, pattern, children: [] };
    const [prefixes, separators, suffixes, others]: Fragment[][] = [[], [], [], []];
    for (const fragment of filled) {
      const { text, from, to } = fragment;
      const at = occurrences(fragment, pattern);
      if (at.length === 0) {
        others.push(fragment);
        continue;
      }
      prefixes.push({ text, from, to: at[0] });
      for (let i = 1; i < at.length; i++) separators.push({ text, from: at[i - 1] + pattern.length, to: at[i] });
      suffixes.push({ text, from: at[at.length - 1] + pattern.length, to });
    }
    const children = [prefixes, separators, suffixes, ...(others.length > 0 ? [others] : [])];
    return { fragments, pattern, children: children.map(grow) };
  };

  return grow(texts.map((symbols, text) => ({ text, from: 0, to: symbols.length })));
}
