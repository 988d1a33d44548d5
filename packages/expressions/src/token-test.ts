import { labelKey } from './label-key.js';

/** The name of every text token. */
export const TEXT = '#text';

/** What a test can see of a token. Only an open tag has classes, words, attributes or children. */
export interface Token {
  /** `div` for an open tag, `/div` for a close tag, or {@link TEXT}. */
  readonly name: string;
  readonly text?: string;
  readonly classes?: readonly string[];
  /** The words of its class names and id. */
  readonly words?: readonly string[];
  attribute?(name: string): string | undefined;
  /** The open tag of the element that holds it. */
  readonly parent?: Token;
}

/** A set of tokens: those that pass every part given. All but `text` and `startsWith` are case-sensitive. */
export interface TokenTest {
  /** A symbol: `div` is an open tag, `/div` a close tag, {@link TEXT} any text token. */
  readonly name?: string;
  /** A text token with the same {@link labelKey}. */
  readonly text?: string;
  /** A text token whose {@link labelKey} starts with that of this text. */
  readonly startsWith?: string;
  /** Has all of these classes. */
  readonly classes?: readonly string[];
  /** Has all of these among the words of its class names and id. */
  readonly words?: readonly string[];
  /** Has all of these attributes; `null` stands for any value. */
  readonly attributes?: readonly (readonly [name: string, value: string | null])[];
  /** Its parent element passes. */
  readonly parent?: TokenTest;
  /** Some ancestor passes. */
  readonly inside?: TokenTest;
}

/** A union of tests. */
export type Landmark = readonly TokenTest[];

/**
 * For each `inside` test, the verdicts on the ancestors, by their distance from the token. Without it `{a b c d e}`
 * tries every choice of four ancestors. Distance is the key because `parent` may be a getter that makes a new view.
 */
type Verdicts = Map<TokenTest, boolean[]>;

export function passes(token: Token, test: TokenTest): boolean {
  return passesAt(token, test, 0, undefined);
}

function passesAt(token: Token, test: TokenTest, distance: number, verdicts: Verdicts | undefined): boolean {
  if (!passesAlone(token, test)) return false;
  if (test.parent) {
    const parent = token.parent;
    if (!parent || !passesAt(parent, test.parent, distance + 1, verdicts)) return false;
  }
  return !test.inside || isInside(token, test.inside, distance, verdicts);
}

function isInside(token: Token, test: TokenTest, distance: number, verdicts: Verdicts | undefined): boolean {
  if (!test.parent && !test.inside) {
    for (let ancestor = token.parent; ancestor; ancestor = ancestor.parent) {
      if (passesAlone(ancestor, test)) return true;
    }
    return false;
  }
  const shared: Verdicts = verdicts ?? new Map();
  const known = shared.get(test) ?? [];
  shared.set(test, known);
  for (let ancestor = token.parent, at = distance + 1; ancestor; ancestor = ancestor.parent, at++) {
    known[at] ??= passesAt(ancestor, test, at, shared);
    if (known[at]) return true;
  }
  return false;
}

/** The parts of a test that do not look at ancestors. */
function passesAlone(token: Token, test: TokenTest): boolean {
  if (test.name !== undefined && token.name !== test.name) return false;
  if (test.classes && !hasAll(token.classes, test.classes)) return false;
  if (test.words && !hasAll(token.words, test.words)) return false;
  if (test.attributes) {
    for (const [name, wanted] of test.attributes) {
      const value = token.attribute?.(name);
      if (value === undefined || (wanted !== null && value !== wanted)) return false;
    }
  }
  if (test.text === undefined && test.startsWith === undefined) return true;
  if (token.name !== TEXT) return false;
  const key = labelKey(token.text ?? '');
  if (test.text !== undefined && key !== labelKey(test.text)) return false;
  return test.startsWith === undefined || key.startsWith(labelKey(test.startsWith));
}

function hasAll(present: readonly string[] | undefined, wanted: readonly string[]): boolean {
  return wanted.every((item) => present?.includes(item));
}
