// A field of JSON has one rule, which marks the element at its path.
import { byObject } from '@ternary/page/internal';
import type { Field, ListRule, ValueRule } from '../format.js';
import { compile, printChain } from '../run/locate.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';

export function expressionFor(path: string): string {
  return printChain({ from: 'start', landmarks: [[{ attributes: [['path', path]] }]] });
}

const pathIn = byObject((rule: ValueRule | ListRule) => {
  const source = 'find' in rule ? rule.find : rule.each;
  const form = source.includes('[path=') ? compile(source) : undefined;
  const path = form && 'landmarks' in form ? form.landmarks[0]?.[0]?.attributes?.[0]?.[1] : undefined;
  return typeof path === 'string' && expressionFor(path) === source ? path : undefined;
});

/** The path of the field's values or items, if its rule is just that. */
export function pathOf(field: Field): string | undefined {
  return field.type !== 'group' && field.rules.length === 1 ? pathIn(field.rules[0]) : undefined;
}

/** The elements at each path of a document, in order. */
export const elementsByPath: (page: ParsedPage) => ReadonlyMap<string, readonly number[]> = byObject(
  ({ tokens, elements }: ParsedPage) => {
    const found = new Map<string, number[]>();
    for (const at of elements) {
      const path = tokens.attribute(at, 'path') ?? '';
      if (!found.get(path)?.push(at)) found.set(path, [at]);
    }
    return found;
  },
);

export function holdsAt({ tokens }: Region['page'], at: number): string {
  return tokens.attribute(at, 'holds') ?? '';
}

export const isContainer = (holds: string): boolean => holds === 'list' || holds === 'object';

/** A value exactly as it is written. A list or an object is its values, one after another. */
export function textAt(page: ParsedPage, at: number): string | null {
  const texts: string[] = [];
  for (let inner = at; inner < page.tokens.ends[at]; inner++)
    if (/^(string|number|boolean)$/.test(holdsAt(page, inner))) texts.push(page.tokens.rawText(inner));
  return texts.length > 0 ? texts.join(', ') : null;
}
