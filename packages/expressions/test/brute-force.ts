import { type Expression, passes, type Regex, type Token } from '../src/index.js';

/** Every position that the mark can take, straight from the definitions. */
export function extractions({ left, mark, right }: Expression, word: readonly Token[]): number[] {
  /** Each position at which a match that begins at `from` can end. */
  function ends(regex: Regex, from: number): number[] {
    switch (regex.kind) {
      case 'empty-word':
        return [from];
      case 'set':
        return from < word.length && regex.tests.some((t) => passes(word[from], t)) !== regex.negated ? [from + 1] : [];
      case 'concatenation':
        return regex.parts.reduce((starts, part) => [...new Set(starts.flatMap((at) => ends(part, at)))], [from]);
      case 'union':
        return regex.parts.flatMap((part) => ends(part, from));
      case 'intersection':
      case 'difference': {
        const [first, ...others] = regex.parts.map((part) => ends(part, from));
        return first.filter((end) => others.every((other) => other.includes(end) === (regex.kind === 'intersection')));
      }
      case 'optional':
        return [from, ...ends(regex.body, from)];
      default: {
        const reached = new Set(regex.kind === 'star' ? [from] : ends(regex.body, from));
        for (const at of reached) for (const end of ends(regex.body, at)) reached.add(end);
        return [...reached];
      }
    }
  }
  return [...word.keys()].filter(
    (at) =>
      mark.some((test) => passes(word[at], test)) &&
      ends(left, 0).includes(at) &&
      ends(right, at + 1).includes(word.length),
  );
}
