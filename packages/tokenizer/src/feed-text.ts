// RSS and Atom carry HTML as text, escaped or in a CDATA section. A reader of the feed sees that HTML's text.
import { decodeHTML } from 'entities/decode';
import { isBlock } from './elements.js';

/** The elements that the two formats allow HTML in, with any prefix. Its bound keeps a long name from being read for each text. */
const CARRIERS = /^(\w{1,64}:)?(description|encoded|content|summary)$/;
const FEEDS = /^(\w{1,64}:)?(rss|feed|RDF)$/;
/** A lone `<b>` may be prose about markup. An end tag, a line break or an image is not. */
const IS_HTML = /<\/[a-z][a-z\d]*>|<(br|img|p)\b[^<>]*>/i;
const TAG = /<\/?([a-z][a-z\d]*)(?:[\s/][^<>]*)?>/gi;

/** A text of an XML document, given the names of the elements that are open around it. */
export function asRead(text: string, open: readonly string[]): string {
  if (!CARRIERS.test(open[open.length - 1]) || !FEEDS.test(open[0]) || !IS_HTML.test(text)) return text;
  return decodeHTML(text.replace(TAG, (_, name: string) => (isBlock(name.toLowerCase()) ? ' ' : '')));
}
