// What each baseline learns: a union-free regular expression over tokens.
import { keyOf } from './document.js';

export type Part =
  | { readonly type: 'token'; readonly key: string }
  | { readonly type: 'field' }
  | { readonly type: 'optional' | 'repeated'; readonly parts: readonly Part[] };

/** The same with its tags paired up, for the baselines that work on trees. */
export type TreePart =
  | { readonly type: 'element'; readonly name: string; readonly parts: readonly TreePart[] }
  | { readonly type: 'text'; readonly text: string; readonly isConfirmed: boolean }
  | { readonly type: 'field' }
  | { readonly type: 'optional' | 'repeated'; readonly parts: readonly TreePart[] };

export const FIELD = { type: 'field' } as const;

/** A text that was seen only once has not shown itself to be the template's, and becomes a field. */
export function flattened(parts: readonly TreePart[], path = ''): Part[] {
  return parts.flatMap((part): Part | Part[] => {
    switch (part.type) {
      case 'field':
        return part;
      case 'text':
        return part.isConfirmed ? { type: 'token', key: keyOf.text(path, part.text) } : FIELD;
      case 'element': {
        const own = keyOf.inside(path, part.name);
        return [
          { type: 'token', key: keyOf.open(own) },
          ...flattened(part.parts, own),
          { type: 'token', key: keyOf.close(own) },
        ];
      }
      default:
        return { type: part.type, parts: flattened(part.parts, path) };
    }
  });
}
