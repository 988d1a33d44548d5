// Marks what a search found in a stored page. The page's text is only ever moved into elements, and never parsed.

/** A page with more has shown enough, and would be slow to lay out. */
const MAX_MARKS = 500;
/** Characters on each side of a mark that are compared with the hit's snippet, which is about as long. */
const AROUND = 120;
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

export interface Marks {
  readonly all: readonly HTMLElement[];
  /** Which of them the snippet was about. */
  readonly best: number;
}

function patternOf(forms: readonly string[]): RegExp {
  const each = [...forms]
    .sort((a, b) => b.length - a.length)
    .map((form) => {
      const literal = form.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/\s+/g, '\\s+');
      return UNSPACED.test(form) ? literal : `(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`;
    });
  return new RegExp(each.join('|'), 'giu');
}

/** Its words, and its pairs of neighbouring words. */
function piecesOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return new Set([...words, ...words.slice(1).map((word, nth) => `${words[nth]} ${word}`)]);
}

export function markIn(page: Document, forms: readonly string[], snippet: string): Marks {
  if (forms.length === 0) return { all: [], best: 0 };
  const [pattern, wanted] = [patternOf(forms), piecesOf(snippet)];
  const holders = [...page.querySelectorAll<HTMLElement>('[data-text]')];
  const whole = holders.map(({ textContent }) => textContent).join(' ');
  const all: HTMLElement[] = [];
  let [offset, best, most] = [0, 0, -Infinity];
  for (const holder of holders) {
    const text = holder.textContent ?? '';
    const parts: (string | Node)[] = [];
    let from = 0;
    for (const { 0: found, index } of all.length < MAX_MARKS ? text.matchAll(pattern) : []) {
      const mark = Object.assign(page.createElement('mark'), { className: 'found', textContent: found });
      parts.push(text.slice(from, index), mark);
      from = index + found.length;
      const near = piecesOf(whole.slice(Math.max(0, offset + index - AROUND), offset + from + AROUND));
      const shared = [...wanted].filter((piece) => near.has(piece)).length;
      const likeness = holder.closest('nav, footer, [data-hidden]') ? shared / 2 - 1 : shared;
      if (likeness > most) [best, most] = [all.length, likeness];
      if (all.push(mark) >= MAX_MARKS) break;
    }
    if (parts.length > 0) holder.replaceChildren(...parts, text.slice(from));
    offset += text.length + 1;
  }
  return { all, best };
}

/** Sets one mark apart, and brings it into sight. Only the frame scrolls. */
export function showMark({ all }: Marks, nth: number): void {
  for (const [at, mark] of all.entries()) {
    mark.ariaCurrent = at === nth ? 'true' : null;
    Object.assign(mark.style, {
      borderRadius: '3px',
      background: at === nth ? 'var(--doubt-fill)' : 'var(--doubt-wash)',
      boxShadow: '0 0 0 1px var(--doubt-fill)',
      color: at === nth ? 'black' : 'var(--ink)',
    });
  }
  const frame = all[nth]?.ownerDocument.defaultView;
  if (!frame) return;
  const { top, bottom, left, right } = all[nth].getBoundingClientRect();
  const isBeside = left < 0 || right > frame.innerWidth;
  const isBeyond = top < 0 || bottom > frame.innerHeight * 0.75;
  frame.scrollBy(isBeside ? left - frame.innerWidth / 3 : 0, isBeyond ? top - frame.innerHeight / 3 : 0);
}
