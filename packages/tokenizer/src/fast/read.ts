// The fast path for HTML. It gives the columns that `readHtml` gives, and leaves it whatever it is not sure of.
import type { Columns } from '../columns.js';
import type { HtmlOptions } from '../html-parser.js';
import { codesOf, type Source } from '../source.js';
import { AttributeSpans } from './attribute-spans.js';
import { Flattener } from './flatten.js';
import { Scanner } from './scanner.js';
import { HAND_OVER, Tree } from './tree.js';
import { TreeBuilder } from './tree-builder.js';

type Limits = Pick<HtmlOptions, 'maxDepth' | 'xhtml'> & { readonly maxParts: number };

/** Undefined for a page that it leaves to `readHtml`. */
export function readHtmlFast(source: Source, { maxDepth, maxParts, xhtml }: Limits): Columns | undefined {
  // The standard treats NUL in a way of its own in nearly every state.
  if (source.text.includes('\0')) return undefined;
  const codes = codesOf(source);
  const tree = new Tree(new AttributeSpans(source, maxParts));
  const parse = (from: number, to: number, isFallback: boolean) => {
    const builder = TreeBuilder.for(tree, to - from, maxDepth, isFallback);
    new Scanner(tree.spans, codes.subarray(0, to), builder, xhtml).scan(from);
    return isFallback ? (tree.getFirstChild(builder.document) as number) : builder.document;
  };
  try {
    const flattener = new Flattener(tree, codes, maxDepth, (from, to) => parse(from, to, true));
    return flattener.columnsOf(parse(0, source.text.length, false));
  } catch (error) {
    if (error === HAND_OVER) return undefined;
    throw error;
  }
}
