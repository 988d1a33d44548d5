import { html, type DefaultTreeAdapterTypes as Tree } from 'parse5';
import { Allowance } from './allowance.js';
import { type BuildOptions, ColumnBuilder } from './builder.js';
import { attributeIn, type Columns, type Span } from './columns.js';
import { flagsOf, isVoid, kindOf, qualified } from './elements.js';
import { type HtmlOptions, parseDocument, parseFallback } from './html-parser.js';

/** An element whose children are being written. */
interface Frame {
  readonly children: readonly Tree.ChildNode[];
  next: number;
  readonly endTag: Span | undefined;
  /** Where the separately parsed fallback content that holds the children starts in the source; 0 outside any. */
  readonly offset: number;
  readonly inFallback: boolean;
}

/** Flattens the tree that a browser would build. The tree is garbage once this returns. */
export function readHtml(source: string, settings: BuildOptions & Omit<HtmlOptions, 'allowance'>): Columns {
  const builder = new ColumnBuilder(source, settings);
  const options = { ...settings, allowance: new Allowance(settings.maxParts) };
  const children = parseDocument(source, options).childNodes;
  const stack: Frame[] = [{ children, next: 0, endTag: undefined, offset: 0, inFallback: false }];
  while (stack.length > 0) {
    const frame = stack[stack.length - 1];
    if (frame.next === frame.children.length) {
      stack.pop();
      if (stack.length > 0) builder.close(frame.endTag);
      continue;
    }
    const node = frame.children[frame.next++];
    if ('tagName' in node) {
      if (writeStartTag(builder, node, frame.offset)) stack.push(enter(builder, node, frame, source, options));
    } else if ('value' in node) {
      builder.text(node.value, shift(node.sourceCodeLocation, frame.offset));
    }
  }
  return builder.finish();
}

/** Returns whether the element needs a close token. */
function writeStartTag(builder: ColumnBuilder, element: Tree.Element, offset: number): boolean {
  const isHtml = element.namespaceURI === html.NS.HTML;
  const name = isHtml ? element.tagName : element.tagName.toLowerCase();
  const attributes = isHtml ? element.attrs : element.attrs.map(qualified);
  const flags = flagsOf(
    name,
    kindOf(name),
    (each) => attributeIn(attributes, each),
    element.namespaceURI === html.NS.SVG,
  );
  const span = shift(element.sourceCodeLocation?.startTag, offset);
  if (isHtml && isVoid(name)) {
    builder.leaf(name, attributes, flags, span);
    return false;
  }
  builder.open(name, attributes, flags, span);
  return true;
}

function enter(
  builder: ColumnBuilder,
  element: Tree.Element,
  parent: Frame,
  source: string,
  options: HtmlOptions,
): Frame {
  const { content } = kindOf(element.tagName);
  let { offset, inFallback } = parent;
  let children = 'content' in element ? (element as Tree.Template).content.childNodes : element.childNodes;
  if (content === 'raw') {
    builder.rawText(textOf(children));
    children = [];
  } else if (content === 'unseen') {
    children = [];
  } else if (content === 'fallback' && element.namespaceURI === html.NS.HTML && !inFallback && children.length > 0) {
    // The parser has normalized the text's line ends, so positions need the source itself.
    const span = children[0].sourceCodeLocation;
    const markup = span ? source.slice(span.startOffset, span.endOffset).replaceAll('\0', '\ufffd') : textOf(children);
    children = parseFallback(markup, options).childNodes;
    offset = span?.startOffset ?? 0;
    inFallback = true;
  }
  return { children, next: 0, endTag: shift(element.sourceCodeLocation?.endTag, parent.offset), offset, inFallback };
}

function textOf(nodes: readonly Tree.ChildNode[]): string {
  return nodes.map((node) => ('value' in node ? node.value : '')).join('');
}

function shift(span: Span | null | undefined, offset: number): Span | undefined {
  return span ? { startOffset: span.startOffset + offset, endOffset: span.endOffset + offset } : undefined;
}
