// What a draft has come to, for someone who clicks and has never seen an examples file.
import type { Draft, Notice } from '@ternary/server/types';
import { isWithin, namedFields } from '../fields.js';

/** These are about pages without marks. All others mean that a mark is not followed. */
const HINTS: Readonly<Record<string, ((field: string) => string) | undefined>> = {
  'often-empty': (field) => `${field} is empty here, as on many pages. If this page has it, mark it there too.`,
  'two-places': (field) => `${field} stands in two places, which differ on this page. Mark the right one there.`,
};

export function wordsOf({ code, field, message }: Notice): string {
  if (!field) return message;
  if (code === 'field-not-learnt') return `${field} could not be learnt. Undo its marks, and pick it again.`;
  return HINTS[code]?.(field) ?? message.replace(/^The example of/, 'The value marked as');
}

/** What a saved draft came to: for the fields that were learnt, and for those that were not, or not wholly. */
export function outcomeOf(taught: readonly string[], { fields, warnings }: Draft): [news: string, caveat: string] {
  const lacking = taught.filter((path) => !namedFields(fields).some((field) => field.path === path));
  const doubted = taught.filter(
    (path) =>
      !lacking.includes(path) && warnings.some(({ code, field }) => !HINTS[code] && field && isWithin(path, field)),
  );
  const learnt = taught.filter((path) => !lacking.includes(path) && !doubted.includes(path));
  const caveats = [
    doubted.length > 0 && `Saved ${doubted.join(', ')}, but the rules do not follow every mark.`,
    lacking.length > 0 &&
      `${lacking.join(', ')} could not be learnt, and ${lacking.length > 1 ? 'have' : 'has'} no column.`,
  ];
  return [learnt.length > 0 ? `Saved ${learnt.join(', ')} for every page.` : '', caveats.filter(Boolean).join(' ')];
}
