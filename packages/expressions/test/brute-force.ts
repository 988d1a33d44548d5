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

export function matches(regex: Regex, word: readonly Token[]): boolean {
  return extractions({ left: regex, mark: [{}], right: { kind: 'empty-word' } }, [...word, { name: 'end' }]).length > 0;
}

/** Every word of up to `length` tokens, as a string with one digit, an index into the tokens, for each. */
function allWords(tokens: readonly Token[], length: number): string[] {
  const words = [''];
  for (const word of words) if (word.length < length) words.push(...tokens.map((_, index) => word + index));
  return words;
}

/** An expression as far as short words show it. */
export class Table {
  readonly left: Set<string>;
  readonly right: Set<string>;
  readonly #words: string[];
  readonly #marks: boolean[];

  constructor({ left, mark, right }: Expression, tokens: readonly Token[], length: number) {
    const spell = (word: string): Token[] => Array.from(word, (digit) => tokens[Number(digit)]);
    const sides = allWords(tokens, length - 1);
    this.left = new Set(sides.filter((word) => matches(left, spell(word))));
    this.right = new Set(sides.filter((word) => matches(right, spell(word))));
    this.#words = allWords(tokens, length);
    this.#marks = tokens.map((token) => mark.some((test) => passes(token, test)));
  }

  isAmbiguous(left: Set<string> = this.left, right: Set<string> = this.right): boolean {
    return this.#words.some(
      (word) =>
        [...word].filter(
          (digit, at) => this.#marks[+digit] && left.has(word.slice(0, at)) && right.has(word.slice(at + 1)),
        ).length > 1,
    );
  }

  /** The words of up to `length` tokens that a side could gain with no ambiguity in sight. */
  additions(length: number): string[] {
    const short = this.#words.filter((word) => word.length <= length);
    return [
      ...short.filter((word) => !this.left.has(word) && !this.isAmbiguous(new Set(this.left).add(word))),
      ...short.filter((word) => !this.right.has(word) && !this.isAmbiguous(this.left, new Set(this.right).add(word))),
    ];
  }
}
