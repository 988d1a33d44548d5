import { declaredKindOf, type RegionKind } from '@ternary/page';
import { remembering, stableName, TokenKind, type Tokens } from '@ternary/tokenizer';
import { hashText, mix } from './hash.js';

/** What all the elements at one path hold. */
export interface PathContent {
  /** Characters of their own text, discounted in the margins of the page. */
  size: number;
  /** A hash of all the text inside them, their descendants' included. */
  text: number;
  /** How many elements there are. */
  count: number;
  /** Where the first of them stands. */
  readonly zone: Zone;
}

/** What a template draws; what surrounds it on all of a site's pages; and what an author wrote among paragraphs. */
export const Zone = { Template: 0, Margin: 1, Prose: 2 } as const;
export type Zone = (typeof Zone)[keyof typeof Zone];

export interface Outline {
  /** By the hash of the path: an element's tag, and the names of the nearest named elements at or above it. */
  readonly paths: ReadonlyMap<number, PathContent>;
  /** The path of the first heading of the highest rank (h1 to h3) outside the margins, or 0. */
  readonly heading: number;
  /** The links outside the margins, each with the path of its element and the length of its text. */
  readonly links: readonly { readonly path: number; readonly href: string; readonly size: number }[];
}

/** An element counts as a short word, so that a page of images has a structure too. */
const ELEMENT_SIZE = 4;
/** The margins are these regions and whatever lies outside `main`. They vary, yet all of a site's templates have them. */
const MARGINS = new Set<RegionKind | undefined>(['navigation', 'aside', 'footer']);
const MARGIN_WORTH = 0.02;
const SENTENCE_LENGTH = 30;

interface OpenElement {
  readonly end: number;
  /** The hashes of the nearest name, and of that with the one above. With one name, paragraphs anywhere look alike; with three, each nesting in an article body is a new path. */
  readonly name: number | null;
  readonly names: number;
  readonly content: PathContent;
  readonly inMargin: boolean;
  /** Whether its children are an author's. */
  readonly isProse: boolean;
  text: number;
}

/** Folds the visible elements of a page by path, so that a list has the same paths at any length. */
export function outlineOf(tokens: Tokens): Outline {
  const paths = new Map<number, PathContent>();
  const main = findMain(tokens);
  const links: Outline['links'][number][] = [];
  const root = { size: 0, text: 0, count: 1, zone: Zone.Template };
  const open: OpenElement[] = [
    { end: tokens.length, name: null, names: 0, content: root, inMargin: main >= 0, isProse: false, text: 0 },
  ];
  let heading = 0;
  let headingTag = 'h4';
  for (let i = 0; i < tokens.length; i++) {
    while (open[open.length - 1].end <= i) {
      const { content, text } = open.pop() as OpenElement;
      content.text = mix(content.text, text);
      open[open.length - 1].text = mix(open[open.length - 1].text, text);
    }
    const parent = open[open.length - 1];
    if (tokens.kinds[i] === TokenKind.Text) {
      const text = tokens.text(i);
      parent.content.size += text.length * (parent.inMargin ? MARGIN_WORTH : 1);
      parent.text = hashText(parent.text, text);
    } else if (tokens.kinds[i] === TokenKind.Open && tokens.isHidden(i)) {
      i = tokens.ends[i];
    } else if (tokens.kinds[i] === TokenKind.Open) {
      const tag = tokens.name(i);
      const own = nameOf(tokens, i, tag);
      const names = own === null ? parent.names : mix(parent.name === null ? 0 : mix(0, parent.name), own);
      const path = hashText(names, tag);
      const inMargin = i !== main && (parent.inMargin || MARGINS.has(declaredKindOf(tokens, i)));
      const zone = inMargin ? Zone.Margin : parent.isProse ? Zone.Prose : Zone.Template;
      const content = paths.get(path) ?? { size: 0, text: 0, count: 0, zone };
      if (content.count++ === 0) paths.set(path, content);
      content.size += ELEMENT_SIZE * (inMargin ? MARGIN_WORTH : 1);
      if (!inMargin && tag.length === 2 && tag >= 'h1' && tag < headingTag) [heading, headingTag] = [path, tag];
      const href = tag === 'a' && !inMargin ? tokens.attribute(i, 'href') : undefined;
      if (href && href[0] !== '#') links.push({ path, href, size: textLength(tokens, i) });
      const isProse = parent.isProse || (tag !== 'body' && hasParagraph(tokens, i));
      open.push({ end: tokens.ends[i], name: own ?? parent.name, names, content, inMargin, isProse, text: 0 });
    }
  }
  return { paths, heading, links };
}

function textLength(tokens: Tokens, element: number): number {
  let length = 0;
  for (let i = element + 1; i < tokens.ends[element]; i++)
    if (tokens.kinds[i] === TokenKind.Text) length += tokens.text(i).length;
  return length;
}

/** Whether one of an element's children is a paragraph as an editor writes it: with no class, and a sentence long. */
function hasParagraph(tokens: Tokens, element: number): boolean {
  for (let i = element + 1; i < tokens.ends[element]; i++) {
    if (tokens.kinds[i] !== TokenKind.Open) continue;
    const isPlain = tokens.name(i) === 'p' && tokens.kinds[i + 1] === TokenKind.Text && !tokens.attribute(i, 'class');
    if (isPlain && tokens.text(i + 1).length >= SENTENCE_LENGTH) return true;
    i = tokens.ends[i];
  }
  return false;
}

/** The open token of the element that the page declares as its main content, or -1. */
function findMain(tokens: Tokens): number {
  for (let i = 0; i < tokens.length; i++) {
    if (tokens.kinds[i] !== TokenKind.Open) continue;
    if (tokens.isHidden(i)) i = tokens.ends[i];
    else if (declaredKindOf(tokens, i) === 'main') return i;
  }
  return -1;
}

/** On a young site, a record's number is as short as that of a grid's column. */
const RECORD_CLASS = /^(post|page|node|entry|article|product|item|comment)[-_]\d+$/;

/** The first stable class as written, which by custom says what an element is; later ones say what state it is in. */
const nameAmong = remembering((classes) => {
  const name = classes
    .split(/\s+/)
    .map(stableName)
    .find((each) => each !== null);
  return name === undefined ? null : hashText(0, name.replace(RECORD_CLASS, '$1'));
});

/** The hash of an element's name. The classes of `html` and `body` describe the page or the browser. */
function nameOf(tokens: Tokens, i: number, tag: string): number | null {
  if (tokens.syntax === 'xml') return hashText(0, tag);
  const classes = tag === 'html' || tag === 'body' ? undefined : tokens.attribute(i, 'class');
  return classes ? nameAmong(classes) : null;
}
