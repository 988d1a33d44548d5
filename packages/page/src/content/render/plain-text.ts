import type { Part } from './document.js';

function textOf(part: Part): string {
  switch (part.type) {
    case 'code':
      return part.text;
    case 'rule':
      return '';
    case 'quote':
      return writeText(part.parts);
    case 'list':
      return writeText(part.items.flat());
    case 'table':
      return part.rows
        .map((row) => row.map((cell) => writeText(cell?.parts ?? []).replace(/\s+/g, ' ')))
        .map((row) => row.join('\t').trimEnd())
        .filter(Boolean)
        .join('\n');
    default:
      return part.runs
        .map(({ text, image }) => (image === undefined ? text : ''))
        .join('')
        .replace(/ {2,}/g, ' ')
        .trim();
  }
}

/** A line for each block, and for each row of a table, whose cells tabs keep apart. */
export function writeText(parts: readonly Part[]): string {
  return parts.map(textOf).filter(Boolean).join('\n');
}
