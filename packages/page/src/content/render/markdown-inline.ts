// A line of Markdown in which a page's text is only ever text. https://spec.commonmark.org/0.31.2/#inlines
import type { Run } from './document.js';

export interface Setting {
  /** The address that others are relative to. */
  readonly base: string | undefined;
  readonly isCell?: boolean;
}

const SAFE_SCHEME = /^(https?|ftp|mailto|tel):$/;
/** Stands in for an unknown base, to tell whether an address has a scheme of its own. */
const NO_BASE = 'relative://page/';
/** A longer address is data, and each would be written again for every block inside its link. */
const MAX_ADDRESS_LENGTH = 2048;
/** An underscore inside a word, or an ampersand that starts no character reference, means nothing. */
const SPECIAL = /[\\`*[\]<~|]|(?<![a-zA-Z\d])_|_(?![a-zA-Z\d])|&(?=#?\w+;)/g;
/** GFM links these up to the next space, over any escape or backtick. */
const BARE_ADDRESS = /(?:(?<=https?|ftp|mailto|xmpp):|(?<=www)\.)(?![\w./=?#%:+,)-]{0,200} )/gi;
const MARKS = { strong: '**', emphasis: '*', struck: '~~' };
const WORD_EDGE = /[\p{L}\p{N}]/u;
const GAP = /^[ \n(),.:;!?"'-]?$/;

/** Undefined for one that could run a script or carry a document. */
function addressOf(written: string | undefined, base: string | undefined): string | undefined {
  if (!written?.trim() || written.length > MAX_ADDRESS_LENGTH || !URL.canParse(written, base ?? NO_BASE))
    return undefined;
  const url = new URL(written, base ?? NO_BASE);
  const isRelative = url.protocol === 'relative:' && !URL.canParse(written);
  if (!isRelative && !SAFE_SCHEME.test(url.protocol)) return undefined;
  const encoded = (sign: string) =>
    Array.from(new TextEncoder().encode(sign), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`).join(
      '',
    );
  return (isRelative ? written.trim() : url.href)
    .replace(/[^!-~]+|[()<>\\`|"]/g, encoded)
    .replace(/&(?=#?\w+;)/g, '\\&');
}

function escaped(text: string, isLinked: boolean): string {
  const plain = text.replace(SPECIAL, '\\$&');
  return isLinked ? plain : plain.replace(BARE_ADDRESS, '\\$&');
}

/** More backticks than the text has in a row. */
export function fenceFor(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), least));
}

function codeSpan(text: string, { isCell }: Setting): string {
  const [fence, pad] = [fenceFor(text, 1), text.startsWith('`') || text.endsWith('`') ? ' ' : ''];
  return `${fence}${pad}${isCell ? text.replaceAll('|', '\\|') : text}${pad}${fence}`;
}

function merged(runs: readonly Run[]): Run[] {
  const result: Run[] = [];
  for (const run of runs) {
    const last = result.at(-1);
    const isSame = last && last.style === run.style && last.link === run.link;
    if (isSame && last.image === undefined && run.image === undefined)
      result[result.length - 1] = { ...last, text: last.text + run.text };
    else result.push(run);
  }
  return result;
}

/** Whether a parser is sure to read the run's marks as meant. If not, the style is dropped and the text kept. */
function canMark(runs: readonly Run[], nth: number, { isCell }: Setting): boolean {
  const { text, style, link } = runs[nth];
  // The first would end a cell, and the second make a link's line a definition.
  if (style === 'code') return !(isCell && text.includes('\\|')) && !(link && text.includes(']:'));
  const fits = (inner: string, neighbour: Run | undefined, outer: string) =>
    /\S/.test(inner) &&
    (!neighbour ||
      neighbour.link !== link ||
      ((!neighbour.style || neighbour.style === 'code') &&
        (WORD_EDGE.test(inner) || (!neighbour.style && neighbour.image === undefined && GAP.test(outer)))));
  const [before, after] = [runs[nth - 1], runs[nth + 1]];
  return fits(text[0], before, before?.text.slice(-1)) && fits(text.slice(-1), after, after?.text.slice(0, 1));
}

/** A line break in it is a plain `\n`. */
export function inlineOf(given: readonly Run[], setting: Setting): string {
  const { base } = setting;
  const addressed = merged(given).flatMap((run) => {
    const [link, image] = [addressOf(run.link, base), addressOf(run.image, base)];
    return run.image !== undefined && !image ? [] : { ...run, link, image };
  });
  const styled = merged(addressed);
  const runs = merged(
    styled.map((run, nth) => (!run.style || canMark(styled, nth, setting) ? run : { ...run, style: undefined })),
  );
  const pieces = runs.map(({ text, style, link, image }, nth) => {
    let piece = style === 'code' ? codeSpan(text, setting) : escaped(text, Boolean(link ?? image));
    if (image) piece = `![${piece.replace(/^\^/, '\\^')}](${image})`;
    else if (style && style !== 'code') piece = MARKS[style] + piece + MARKS[style];
    const next = runs[nth + 1]?.link;
    if (next && next !== link) piece = piece.replace(/!$/, '\\!');
    if (link && runs[nth - 1]?.link !== link) piece = `[${piece.replace(/^\^/, '\\^')}`;
    return link && next !== link ? `${piece}](${link})` : piece;
  });
  return pieces.join('');
}
