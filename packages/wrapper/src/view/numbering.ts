// One count of all that rules can read on a page: its own tokens, and after them those of each source of embedded data.
// So one number points at a value, wherever it stands.
import type { Tokens } from '@ternary/tokenizer';
import { SOURCES, type SourceName } from '../format.js';
import { type Page, type PageLimits, type ParsedPage, parsePage } from './parsed-page.js';

/** The JSON in a page's scripts, as an XML document. */
export interface EmbeddedData {
  readonly source: SourceName;
  readonly tokens: Tokens;
  /** The number that `pointers` and places have for its first token. */
  readonly first: number;
}

/** The number of the first token of a source, or of the page itself. */
export function firstNumberOf(page: ParsedPage, source: SourceName | undefined): number {
  if (!source) return 0;
  const before = SOURCES.slice(0, SOURCES.indexOf(source));
  return before.reduce((sum, each) => sum + page.embedded(each).tokens.length, page.tokens.length);
}

/** A page's JSON-LD and the state of its scripts, as rules read them. A page that cannot be read throws a `TokenizerError`. */
export function embeddedDataOf(page: Page, limits: PageLimits = {}): EmbeddedData[] {
  const parsed = parsePage(page, limits);
  if (parsed.tokens.syntax !== 'html') return [];
  return SOURCES.map((source) => ({
    source,
    tokens: parsed.embedded(source).tokens,
    first: firstNumberOf(parsed, source),
  }));
}
