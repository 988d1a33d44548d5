import type { Change } from '@ternary/pipeline';
import type { Value } from '@ternary/wrapper';
import { fit } from '../terminal/table.js';
import { recordsAsText } from './flat.js';

const SIGNS = { added: '+', removed: '-', changed: '~' };
/** The words kept before the place where two long texts part. */
const CONTEXT_LENGTH = 15;

const textOf = (value: Value | undefined) => recordsAsText(value ?? null) || '(empty)';

/** Both texts from shortly before their first difference, which a cut would otherwise hide. */
function fromDifference(texts: readonly string[], width: number): string[] {
  const [one, other] = texts;
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  const start = same > width - CONTEXT_LENGTH ? one.lastIndexOf(' ', same - CONTEXT_LENGTH) + 1 : 0;
  return texts.map((text) => fit(start > 0 ? `…${text.slice(start)}` : text, width));
}

/** A line for the record, named by its first value, and one for each field that differs. */
export function drawChange({ change, table, source, before, after, fields, inDoubt }: Change, width: number): string[] {
  const name = Object.values(after ?? before ?? {}).find((value) => typeof value === 'string') ?? '';
  const start = `${SIGNS[change]}${inDoubt ? '?' : ''} ${table}  ${fit(name, Math.floor(width / 2.5))}  `;
  return [
    start + fit(source, Math.max(CONTEXT_LENGTH, width - start.length)),
    ...fields.map((field) => {
      const label = `    ${fit(field, width >> 2)}: `;
      const room = Math.max(2 * CONTEXT_LENGTH, (width - label.length - 3) >> 1);
      return label + fromDifference([textOf(before?.[field]), textOf(after?.[field])], room).join(' → ');
    }),
  ];
}
