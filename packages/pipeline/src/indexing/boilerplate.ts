// The texts that a site's templates put on its pages, which say nothing about any one of them.
import type { PageText } from './page-text.js';

/** Enough pages to tell the template's texts from values that several happen to share. */
export const SAMPLE_PAGES = 24;
/** A text on more than this share of a sample's pages, and on two at least, is the template's. */
const TEMPLATE_SHARE = 0.6;
/** Among fewer pages than this, a shared paragraph is as likely the description of two variants, and costs little if not. */
const PROSE = { pages: 5, length: 80 };
/** What stands between a page's own title and the name of its site. */
const TITLE_DIVIDER = /\s+[-–—|·•»:]+\s+/;

export function boilerplateOf(pages: readonly PageText[]): Set<string> {
  // A page that has two addresses shares all of its text with itself.
  const sample = [...new Map(pages.map((page) => [page.lines.join('\n'), page])).values()];
  const counts = new Map<string, number>();
  for (const { title, lines } of sample) {
    for (const text of new Set([...lines, ...title.split(TITLE_DIVIDER)]))
      counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  const shared = [...counts].filter(([, count]) => count >= 2 && count > TEMPLATE_SHARE * sample.length);
  return new Set(
    shared.map(([text]) => text).filter((text) => sample.length >= PROSE.pages || text.length < PROSE.length),
  );
}

/** The page's main heading or else its title, without the name of the site. */
export function ownTitleOf({ title, heading }: PageText, boilerplate: ReadonlySet<string>): string {
  if (heading && !boilerplate.has(heading)) return heading;
  return (
    title
      .split(TITLE_DIVIDER)
      .filter((part) => !boilerplate.has(part))
      .join(' – ') || title
  );
}
