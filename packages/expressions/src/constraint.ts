// Reasoning about token tests: which can hold together, and which follow from others.
import { labelKey } from './label-key.js';
import { TEXT, type Token, type TokenTest } from './token-test.js';

/** What is known of a token that passes several tests. Never contradictory; null stands for that. */
export interface Constraint {
  readonly name?: string;
  /** As a `labelKey`, like `prefix`. */
  readonly text?: string;
  readonly prefix?: string;
  readonly classes: readonly string[];
  readonly words: readonly string[];
  readonly attributes: ReadonlyMap<string, string | null>;
  readonly parent?: Constraint;
  /** In no known order. */
  readonly ancestors: readonly Constraint[];
}

export const UNCONSTRAINED: Constraint = { classes: [], words: [], attributes: new Map(), ancestors: [] };

/** What is known once the token passes `test` too, or null if no token can. Recurses as deep as `passes` does. */
export function narrow(known: Constraint, test: TokenTest, isElement = false): Constraint | null {
  if (differ(known.name, test.name)) return null;
  let { name = test.name, text, prefix, attributes, parent, ancestors } = known;
  if (test.text !== undefined || test.startsWith !== undefined) {
    const [wanted, start] = [test.text && labelKey(test.text), labelKey(test.startsWith ?? '')];
    if (differ(name, TEXT) || differ(text, wanted)) return null;
    name = TEXT;
    text ??= wanted;
    if (start.startsWith(prefix ?? '')) prefix = start;
    else if (!prefix?.startsWith(start)) return null;
    if (text !== undefined && !text.startsWith(prefix)) return null;
  }
  for (const [attribute, value] of test.attributes ?? []) {
    const held = attributes.get(attribute);
    if (differ(held ?? undefined, value ?? undefined)) return null;
    attributes = new Map(attributes).set(attribute, held ?? value);
  }
  const classes = test.classes ? [...known.classes, ...test.classes] : known.classes;
  const words = test.words ? [...known.words, ...test.words] : known.words;
  const mustOpen = isElement || classes.length + words.length + attributes.size > 0;
  if (mustOpen && (name === TEXT || name?.startsWith('/'))) return null;
  if (test.parent) {
    const narrowed = narrow(parent ?? UNCONSTRAINED, test.parent, true);
    if (!narrowed) return null;
    parent = narrowed;
  }
  if (test.inside) {
    const ancestor = narrow(UNCONSTRAINED, test.inside, true);
    if (!ancestor) return null;
    ancestors = [...ancestors, ancestor];
  }
  return { name, text, prefix, classes, words, attributes, parent, ancestors };
}

function differ(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && a !== b;
}

/**
 * Whether every token under the constraint passes the test. A yes is always right. A no is right too, unless the test
 * follows only by cases on the order of ancestors; that keeps a class of tokens that is in fact empty.
 */
export function implies(known: Constraint, test: TokenTest): boolean {
  if (test.name !== undefined && known.name !== test.name) return false;
  if (test.text !== undefined && known.text !== labelKey(test.text)) return false;
  if (test.startsWith !== undefined) {
    if (known.name !== TEXT || !(known.text ?? known.prefix ?? '').startsWith(labelKey(test.startsWith))) return false;
  }
  if (test.classes?.some((each) => !known.classes.includes(each))) return false;
  if (test.words?.some((each) => !known.words.includes(each))) return false;
  for (const [name, value] of test.attributes ?? []) {
    if (!known.attributes.has(name) || (value !== null && known.attributes.get(name) !== value)) return false;
  }
  if (test.parent) {
    const parent = known.parent ?? (known.ancestors.length > 0 ? UNCONSTRAINED : undefined);
    if (!parent || !implies(parent, test.parent)) return false;
  }
  return !test.inside || impliesInside(known, test.inside);
}

/** Without it, `{a a a a b}` would try every choice of ancestors. */
const insideVerdicts = new WeakMap<Constraint, WeakMap<TokenTest, boolean>>();

function impliesInside(known: Constraint, test: TokenTest): boolean {
  const verdicts = insideVerdicts.get(known) ?? new WeakMap<TokenTest, boolean>();
  insideVerdicts.set(known, verdicts);
  const above = known.parent ? [known.parent, ...known.ancestors] : known.ancestors;
  const verdict = verdicts.get(test) ?? above.some((each) => implies(each, test) || impliesInside(each, test));
  verdicts.set(test, verdict);
  return verdict;
}

/** A private-use character, which stands for a name, value or rest of a text that no test asks for. */
const FRESH = '\u{10fffd}';

/** A token that meets the constraint and has nothing more. */
export function leastToken(known: Constraint): Token {
  // From the token outwards. A nameless element before each ancestor keeps it from passing as a parent.
  const line: Constraint[] = [];
  const pending = [known];
  for (let next = pending.pop(); next; next = pending.pop()) {
    line.push(next);
    for (const ancestor of next.ancestors) pending.push(ancestor, UNCONSTRAINED);
    if (next.parent) pending.push(next.parent);
  }
  const tokenOf = ({ name = FRESH, text, prefix = '', classes, words, attributes }: Constraint, parent?: Token) => ({
    name,
    text: name === TEXT ? (text ?? prefix + FRESH) : undefined,
    classes,
    words,
    attribute: (attribute: string) => (attributes.has(attribute) ? (attributes.get(attribute) ?? FRESH) : undefined),
    parent,
  });
  return tokenOf(
    known,
    line.slice(1).reduceRight<Token | undefined>((parent, each) => tokenOf(each, parent), undefined),
  );
}
