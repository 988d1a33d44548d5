// The tokens of a page are described by the same few tests again and again. An index knows a test by a key that is made
// once for each object, so handing out one object for equal tests spares making and hashing most keys.
import type { TokenTest } from '@ternary/expressions';
import { byObject, byString } from '@ternary/page/internal';
import type { ParsedPage } from '../view/parsed-page.js';

type Narrowing = (test: TokenTest, outer: TokenTest) => TokenTest;

export interface TestPool {
  readonly named: (name: string) => TokenTest;
  readonly childOf: Narrowing;
  readonly inside: Narrowing;
}

function pooled(narrow: Narrowing): Narrowing {
  const byOuter = new Map<TokenTest, Map<TokenTest, TokenTest>>();
  return (test, outer) => {
    let known = byOuter.get(outer);
    if (!known) {
      known = new Map();
      byOuter.set(outer, known);
    }
    let narrowed = known.get(test);
    if (!narrowed) {
      narrowed = narrow(test, outer);
      known.set(test, narrowed);
    }
    return narrowed;
  };
}

export const poolOf: (page: ParsedPage) => TestPool = byObject((_: ParsedPage) => ({
  named: byString((name) => ({ name })),
  childOf: pooled((test, parent) => ({ ...test, parent })),
  inside: pooled((test, inside) => ({ ...test, inside })),
}));
