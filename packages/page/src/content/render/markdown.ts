// The parts of a document as GitHub Flavored Markdown. https://github.github.com/gfm/
import type { Cell, Code, Part, Run } from './document.js';
import { fenceFor, inlineOf, type Setting } from './markdown-inline.js';

const SPACE: Run = { text: ' ' };

/** At the start of a line, these would begin a heading, a quote, a list, a rule or a table. */
const withPlainStart = (line: string): string =>
  line.replace(/^[#>+=:-]/, '\\$&').replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');

function paragraphOf(runs: readonly Run[], setting: Setting): string {
  const lines = inlineOf(runs, setting).split('\n');
  return lines
    .map((line) => withPlainStart(line.trim()))
    .filter(Boolean)
    .join('\\\n');
}

const onOneLine = (runs: readonly Run[]): Run[] => runs.map((run) => (run.text === '\n' ? SPACE : run));
const inBold = (run: Run): Run =>
  run.style === 'code' || run.image || run.text === '\n' ? run : { ...run, style: 'strong' };

function indented(text: string, first: string, others: string): string {
  return text
    .split('\n')
    .map((line, nth) => ((nth === 0 ? first : others) + line).trimEnd())
    .join('\n');
}

function listOf(items: readonly (readonly Part[])[], start: number | undefined, setting: Setting): string {
  const isSimple = ([first, second, third]: readonly Part[]) =>
    'runs' in first && !third && (!second || (second.type === 'list' && (second.start ?? 1) === 1));
  const gap = items.every(isSimple) ? '\n' : '\n\n';
  return items
    .map((parts) => writeMarkdown(parts, setting, gap))
    .filter(Boolean)
    .map((text, nth) => {
      const marker = start === undefined ? '- ' : `${start + nth}. `;
      return indented(text, marker, ' '.repeat(marker.length));
    })
    .join(gap);
}

/** A cell is one line. Code of several lines gets a number there, and is added to `listings`. */
function runsOf(parts: readonly Part[], listings: Code[]): Run[] {
  const spaced = (groups: readonly (readonly Run[])[], between: Run) =>
    groups.filter((runs) => runs.length > 0).flatMap((runs, nth) => (nth > 0 ? [between, ...runs] : runs));
  const ofPart = (part: Part): readonly Run[] => {
    switch (part.type) {
      case 'code':
        return [
          part.text.includes('\n') ? { text: `(${listings.push(part)})` } : { text: part.text.trim(), style: 'code' },
        ];
      case 'rule':
        return [];
      case 'quote':
        return runsOf(part.parts, listings);
      case 'list': {
        const markerOf = (nth: number) => ({ text: part.start === undefined ? '• ' : `${part.start + nth}. ` });
        return spaced(
          part.items.map((item, nth) => [markerOf(nth), ...runsOf(item, listings)]),
          SPACE,
        );
      }
      case 'table': {
        const rows = part.rows.map((row) =>
          spaced(
            row.map((cell) => runsOf(cell?.parts ?? [], listings)),
            { text: ', ' },
          ),
        );
        return spaced(rows, { text: '; ' });
      }
      default:
        return onOneLine(part.runs);
    }
  };
  return spaced(parts.map(ofPart), { text: ' · ' });
}

function tableOf(rows: readonly (readonly (Cell | undefined)[])[], setting: Setting): string {
  const listings: Code[] = [];
  const lineOf = (cells: readonly string[]) => `| ${cells.join(' | ')} |`;
  const lines = rows.map((row) =>
    lineOf(row.map((cell) => inlineOf(runsOf(cell?.parts ?? [], listings), { ...setting, isCell: true }))),
  );
  const hasHeader = rows[0].every((cell) => !cell?.parts.length || cell.isHeader);
  if (!hasHeader) lines.unshift(lineOf(rows[0].map(() => '')));
  lines.splice(1, 0, lineOf(rows[0].map(() => '---')));
  return [lines.join('\n'), ...listings.map((code, nth) => `(${nth + 1})\n\n${blockOf(code, setting)}`)].join('\n\n');
}

function blockOf(part: Part, setting: Setting): string {
  switch (part.type) {
    case 'paragraph':
      return paragraphOf(part.runs, setting);
    case 'term':
      return paragraphOf(part.runs.map(inBold), setting);
    case 'heading': {
      const plain = onOneLine(part.runs).map((run) => (run.style === 'strong' ? { ...run, style: undefined } : run));
      const text = inlineOf(plain, setting).trim();
      return text && `${'#'.repeat(part.level)} ${text.replace(/#$/, '\\#')}`;
    }
    case 'code': {
      const fence = fenceFor(part.text, 3);
      return `${fence}${part.language}\n${part.text}\n${fence}`;
    }
    case 'quote': {
      const text = writeMarkdown(part.parts, setting);
      return text && indented(text, '> ', '> ');
    }
    case 'list':
      return listOf(part.items, part.start, setting);
    case 'table':
      return tableOf(part.rows, setting);
    case 'rule':
      // Not hyphens, which would open front matter.
      return '***';
  }
}

export function writeMarkdown(parts: readonly Part[], setting: Setting, gap = '\n\n'): string {
  const blocks = parts.map((part) => blockOf(part, setting)).filter(Boolean);
  const isText = (block: string) => block !== '***';
  return blocks.slice(Math.max(0, blocks.findIndex(isText)), blocks.findLastIndex(isText) + 1).join(gap);
}
