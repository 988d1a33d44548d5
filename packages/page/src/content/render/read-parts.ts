// From ranges of tokens to the parts of a document.
import { isBlock, TokenKind, type Tokens } from '@ternary/tokenizer';
import { imageAddressOf } from '../../images.js';
import { jointOf } from '../../split-numbers.js';
import { isStruck } from '../../struck.js';
import { isUnseen } from '../../visibility.js';
import { isApart, isTextless, type TokenRange } from '../blocks.js';
import { codeAt } from './code.js';
import type { Cell, Part, Run } from './document.js';
import { childrenOf, gridOf, isDataTable, rowsOf } from './grid.js';
import { Line } from './line.js';

/** Lists, quotes and tables deeper than this are read as plain paragraphs, since each level indents all below it. */
const MAX_NESTING = 12;
/** A cell that spans rows is repeated in each, unless it has more characters than this. */
const MAX_REPEATED_LENGTH = 400;
const STYLES: ReadonlyMap<string, Run['style']> = new Map([
  ...['code', 'kbd', 'samp', 'tt'].map((name) => [name, 'code'] as const),
  ...['strong', 'b'].map((name) => [name, 'strong'] as const),
  ...['em', 'i'].map((name) => [name, 'emphasis'] as const),
]);
const STRUCTURE = /^(h[1-6]|[uod]l|menu|blockquote|table)$/;
/** Generated manuals end each heading with a link to itself. */
const PERMALINK = /^[¶#§🔗]$/u;

/** What the elements around a text make of it, up to the token `end`. */
interface Marks extends Pick<Run, 'style' | 'link'> {
  readonly end: number;
}

function jointBetween(tokens: Tokens, before: number, after: number): string {
  if (isApart(tokens, before, after)) return ' ';
  return /\d/.test(tokens.text(before).slice(-1)) ? jointOf(tokens, before, after) : '';
}

class PartReader {
  readonly #tokens: Tokens;
  /** For each token, how many before it are in a range, and how many start one. */
  readonly #wanted: Int32Array;
  readonly #starts: Int32Array;

  constructor(tokens: Tokens, ranges: readonly TokenRange[]) {
    this.#tokens = tokens;
    this.#wanted = new Int32Array(tokens.length + 1);
    this.#starts = new Int32Array(tokens.length + 1);
    for (const { from, to } of ranges) {
      this.#wanted.fill(1, from + 1, to + 2);
      this.#starts[from + 1] = 1;
    }
    for (let at = 1; at <= tokens.length; at++) {
      this.#wanted[at] += this.#wanted[at - 1];
      this.#starts[at] += this.#starts[at - 1];
    }
  }

  /** Whether any of this text or element is in a range, and is shown or asked for on purpose. */
  readonly #isWanted = (at: number): boolean => {
    const tokens = this.#tokens;
    const after = tokens.ends[at] + 1;
    if (this.#wanted[after] === this.#wanted[at] || isTextless(tokens, at)) return false;
    return this.#starts[after] > this.#starts[at] || !isUnseen(tokens, at);
  };

  /** Of the sibling tokens `from` to `to`. */
  read(from: number, to: number, depth: number, outer: Marks): Part[] {
    const tokens = this.#tokens;
    const parts: Part[] = [];
    const line = new Line();
    const marks: Marks[] = [outer];
    let previous = -1;
    const endLine = (): void => {
      const runs = line.take();
      if (runs.length > 0) parts.push({ type: 'paragraph', runs });
    };
    for (let at = from; at <= to; at++) {
      const name = tokens.name(at);
      const current = marks[marks.length - 1];
      const breaks = name !== '' && name !== 'br' && (tokens.syntax === 'xml' || isBlock(name));
      if (tokens.hasSpaceBefore(at)) line.addSpace();
      if (tokens.kinds[at] === TokenKind.Close) {
        if (breaks) endLine();
        if (current.end === at) marks.pop();
      } else if (!this.#isWanted(at) || this.#isPermalink(at)) {
        if (breaks && !isUnseen(tokens, at)) endLine();
        at = tokens.ends[at];
      } else if (tokens.kinds[at] === TokenKind.Text) {
        const joint =
          line.isTouching && previous >= 0 && current.style !== 'code' ? jointBetween(tokens, previous, at) : '';
        if (joint === ' ') line.addSpace();
        line.add({ text: joint + tokens.text(at), style: current.style, link: current.link });
        previous = at;
      } else if (breaks) {
        endLine();
        const own = this.#structureAt(at, depth, current);
        for (const part of own ?? []) parts.push(part);
        if (own) at = tokens.ends[at];
      } else if (name === 'br') {
        if (!line.addBreak()) endLine();
      } else if (name === 'img') {
        const image = this.#imageAt(at);
        if (image)
          line.add({ text: tokens.attribute(at, 'alt')?.replace(/\s+/g, ' ') ?? '', image, link: current.link });
      } else if (name === 'a' || STYLES.has(name) || isStruck(tokens, at)) {
        const isSettled = current.style === 'code' || current.style === 'struck';
        const style = isSettled ? current.style : isStruck(tokens, at) ? 'struck' : (STYLES.get(name) ?? current.style);
        marks.push({ end: tokens.ends[at], style, link: name === 'a' ? tokens.attribute(at, 'href') : current.link });
      }
    }
    endLine();
    return parts;
  }

  #isPermalink(at: number): boolean {
    const tokens = this.#tokens;
    return tokens.name(at) === 'a' && tokens.ends[at] === at + 2 && PERMALINK.test(tokens.text(at + 1));
  }

  /** Counting pixels are no images. */
  #imageAt(at: number): string | undefined {
    return /^[01]$/.test(this.#tokens.attribute(at, 'width') ?? '') ? undefined : imageAddressOf(this.#tokens, at);
  }

  #inside(element: number, depth: number, marks: Marks): Part[] {
    return this.read(element + 1, this.#tokens.ends[element] - 1, depth + 1, marks);
  }

  /** Undefined for an element that only holds others. */
  #structureAt(at: number, depth: number, marks: Marks): Part[] | undefined {
    const name = this.#tokens.name(at);
    if (this.#tokens.syntax === 'xml') return undefined;
    if (name === 'hr') return [{ type: 'rule' }];
    if (name === 'pre') return [codeAt(this.#tokens, at, this.#isWanted)].filter(({ text }) => text);
    if (depth >= MAX_NESTING || !STRUCTURE.test(name)) return undefined;
    if (name === 'table') return this.#tableAt(at, depth, marks);
    if (name === 'dl') return this.#definitionsAt(at, depth, marks);
    if (name[0] !== 'h' && name !== 'blockquote') return this.#listAt(at, depth, marks);
    const parts = this.#inside(at, depth, marks);
    if (name === 'blockquote') return parts.length > 0 ? [{ type: 'quote', parts }] : [];
    return parts.map((part) =>
      part.type === 'paragraph' ? { ...part, type: 'heading', level: Number(name[1]) } : part,
    );
  }

  #listAt(list: number, depth: number, marks: Marks): Part[] | undefined {
    const tokens = this.#tokens;
    const children = childrenOf(tokens, list).filter(this.#isWanted);
    if (!children.some((child) => tokens.name(child) === 'li')) return undefined;
    const items: Part[][] = [];
    for (const child of children) {
      const parts = this.read(child, tokens.ends[child], depth + 1, marks);
      // Old pages put a nested list beside its item.
      if (tokens.name(child) !== 'li' && items.length > 0) for (const part of parts) items[items.length - 1].push(part);
      else if (parts.length > 0) items.push(parts);
    }
    const first = /^\d{1,6}$/.exec(tokens.attribute(list, 'start') ?? '')?.[0] ?? 1;
    return items.length > 0
      ? [{ type: 'list', items, start: tokens.name(list) === 'ol' ? Number(first) : undefined }]
      : [];
  }

  /** An item for each term, or for several in a row, with what defines it. */
  #definitionsAt(list: number, depth: number, marks: Marks): Part[] | undefined {
    const tokens = this.#tokens;
    const children = childrenOf(tokens, list)
      .filter(this.#isWanted)
      .flatMap((child) => (tokens.name(child) === 'div' ? childrenOf(tokens, child) : child));
    if (!children.some((child) => tokens.name(child) === 'dt')) return undefined;
    const items: Part[][] = [[]];
    for (const child of children) {
      const isTerm = tokens.name(child) === 'dt';
      if (isTerm && items[items.length - 1].at(-1)?.type !== 'term') items.push([]);
      for (const part of this.read(child, tokens.ends[child], depth + 1, marks))
        items[items.length - 1].push(isTerm && part.type === 'paragraph' ? { ...part, type: 'term' } : part);
    }
    const filled = items.filter((item) => item.length > 0);
    return filled.length > 0 ? [{ type: 'list', items: filled }] : [];
  }

  #tableAt(table: number, depth: number, marks: Marks): Part[] | undefined {
    const tokens = this.#tokens;
    const cells = rowsOf(tokens, table, this.#isWanted);
    const grid = isDataTable(tokens, table, cells) ? gridOf(tokens, cells) : undefined;
    if (!grid) return undefined;
    const repeats = new Map<number, Cell | undefined>();
    const cellAt = (at: number | undefined): Cell | undefined => {
      if (at === undefined || repeats.has(at)) return repeats.get(at ?? -1);
      const isHeader = tokens.name(at) === 'th' || tokens.name(tokens.parents[tokens.parents[at]]) === 'thead';
      const cell = { parts: this.#inside(at, depth, marks), isHeader };
      const spans = tokens.attribute(at, 'rowspan') !== undefined;
      repeats.set(at, spans && JSON.stringify(cell.parts).length <= MAX_REPEATED_LENGTH ? cell : undefined);
      return cell;
    };
    const rows = grid.map((row) => row.map(cellAt)).filter((row) => row.some((cell) => cell?.parts.length));
    const captions = childrenOf(tokens, table).filter((at) => tokens.name(at) === 'caption' && this.#isWanted(at));
    const caption = captions.flatMap((at) => this.#inside(at, depth, marks));
    return rows.length > 0 ? [...caption, { type: 'table', rows }] : caption;
  }
}

/** The sibling tokens to read: the smallest element around the ranges, or the table or `pre` of which that is a piece. */
function extentOf(tokens: Tokens, ranges: readonly TokenRange[]): TokenRange {
  const first = ranges.reduce((least, { from }) => Math.min(least, from), tokens.length);
  const last = ranges.reduce((most, { to }) => Math.max(most, to), 0);
  let root = first;
  while (root >= 0 && tokens.ends[root] < last) root = tokens.parents[root];
  while (root >= 0 && /^(tr|thead|tbody|tfoot)$/.test(tokens.name(root))) root = tokens.parents[root];
  for (let at = root; at >= 0; at = tokens.parents[at]) if (/^(pre|h[1-6])$/.test(tokens.name(at))) root = at;
  return root < 0 ? { from: 0, to: tokens.length - 1 } : { from: root, to: tokens.ends[root] };
}

export function partsOf(tokens: Tokens, given: readonly TokenRange[]): Part[] {
  const ranges = given
    .map(({ from, to }) => ({ from: Math.max(from, 0), to: Math.min(to, tokens.length - 1) }))
    .filter(({ from, to }) => from <= to);
  if (ranges.length === 0) return [];
  const { from, to } = extentOf(tokens, ranges);
  return new PartReader(tokens, ranges).read(from, to, 0, { end: -1 });
}
