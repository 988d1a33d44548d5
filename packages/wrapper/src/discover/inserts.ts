// What a template puts among the paragraphs of a text: buttons to share it, a plea to subscribe, other stories.
import { groupBy, sumOf } from '../collections.js';
import { elementsOf, type Region } from '../view/parsed-page.js';
import { isLayoutClass } from '../view/words.js';

/** Of an insert's text, no more than this share is taken for content. */
const MAX_CONTENT = 0.05;
const MAX_INSERTS = 12;
/** An author writes these, whatever the content model makes of them. */
const WRITTEN = ['pre', 'table', 'dl'];

export interface Body {
  readonly region: Region;
  /** The texts of its page's main content. */
  readonly content: ReadonlySet<number>;
}

/** The classes that most bodies have inside them, and that are never on content. */
export function insertsOf(bodies: readonly Body[]): string[] {
  const uses = bodies.flatMap(({ region, content }) => {
    const { page } = region;
    const { tokens } = page;
    const lengthOf = (texts: readonly number[]) => sumOf(texts, (at) => tokens.text(at).length);
    return elementsOf(region).flatMap((at) => {
      const names = tokens.classes(at).filter((name) => !isLayoutClass(name));
      const texts = names.length && at > region.from ? [...page.textsIn(at)] : [];
      const isInline = texts.length > 0 && page.lineStart(texts[0]) <= page.textBefore(at);
      const isWritten = () => WRITTEN.some((name) => page.index.seek([{ name }], at, tokens.ends[at], false) >= 0);
      if (!texts.length) return [];
      const kept = lengthOf(isInline || isWritten() ? texts : texts.filter((text) => content.has(text)));
      return names.map((name) => ({ name, page, at, size: lengthOf(texts), kept }));
    });
  });
  const inserts = [...groupBy(uses, ({ name }) => name)].filter(
    ([, own]) =>
      new Set(own.map(({ page }) => page)).size >= Math.max(2, bodies.length / 2) &&
      sumOf(own, ({ kept }) => kept) <= MAX_CONTENT * sumOf(own, ({ size }) => size),
  );
  const chosen: (typeof inserts)[number][] = [];
  const isCovered = ({ page, at }: (typeof uses)[number]) =>
    chosen.some(([, own]) => own.some((use) => use.page === page && use.at <= at && at < page.tokens.ends[use.at]));
  for (const each of inserts.sort(([, a], [, b]) => sumOf(b, ({ size }) => size) - sumOf(a, ({ size }) => size)))
    if (chosen.length < MAX_INSERTS && !each[1].every(isCovered)) chosen.push(each);
  return chosen.map(([name]) => name).sort();
}
