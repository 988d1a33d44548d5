// Finds the tags that matter to a crawler without building a tree, passing over all others in runs. It follows
// https://html.spec.whatwg.org/multipage/parsing.html#tokenization and gives up where that depends on the tree.
import { tokenize } from '@ternary/tokenizer';
import { type Markup, readTag, type Tag } from './markup.js';

const SPACE = '\\t\\n\\f\\r ';
const NAME_END = `(?=[${SPACE}/>])`;
/** No two parts can match the same text, so a failure costs one pass. The bound keeps the engine's stack small. */
const REST_OF_TAG = `[^>=]*(?:=[${SPACE}]*(?:"[^"]*"|'[^']*'|(?![${SPACE}"'])[^${SPACE}>]*(?=[${SPACE}>]))[^>=]*){0,256}>`;
const RAW_TEXT = ['script', 'style', 'title', 'textarea', 'xmp', 'iframe'];
const INERT = 'noscript|template|svg';
const WANTED = `a|area|frame|link|base|meta|plaintext|${INERT}|${RAW_TEXT.join('|')}`;

const DULL_RUN = new RegExp(
  `(?:[^<]+|<(?:(?!(?:${WANTED})${NAME_END})|/(?!(?:${INERT})${NAME_END}))[a-z]${REST_OF_TAG}|<(?![a-z/!?])){0,512}`,
  'iy',
);
const TAG = new RegExp(`<(/?[a-z][^${SPACE}/>]*)${NAME_END}${REST_OF_TAG}`, 'iy');
const COMMENT = /<!--(?:-?>|.*?(?:--!?>|$))|<(?:[!?]|\/(?![a-z]))[^>]*>?/isy;
const ATTRIBUTE = new RegExp(
  `[${SPACE}/]*([^${SPACE}/>][^${SPACE}/>=]*)(?:[${SPACE}]*=[${SPACE}]*(?:"([^"]*)"|'([^']*)'|([^${SPACE}>]*)))?`,
  'y',
);
const LABEL =
  /\s*(?:<(?:i|span)(?:\s[^<>]{0,200})?><\/(?:i|span)>\s*)?(?:<span(?:\s[^<>]{0,200})?>\s*)?([^<]{0,60})</iy;
const RAW_TEXT_ENDS = new Map(RAW_TEXT.map((name) => [name, new RegExp(`</${name}${NAME_END}`, 'gi')]));
const INERT_NAME = new RegExp(`^/?(?:${INERT})$`);

/** Undefined for a page that only a parser can read. */
export function scanMarkup(text: string): Markup | undefined {
  const markup: Markup = { references: [], nofollowFor: [] };
  let inert = 0;
  for (let at = 0; ; ) {
    DULL_RUN.lastIndex = at;
    DULL_RUN.test(text);
    at = DULL_RUN.lastIndex;
    if (at === text.length) return markup;
    if (text[at] !== '<') continue;
    TAG.lastIndex = at;
    const name = TAG.exec(text)?.[1].toLowerCase();
    if (name === undefined) {
      COMMENT.lastIndex = at;
      if (COMMENT.test(text)) at = COMMENT.lastIndex;
      else if (/^<\/?[a-z]/i.test(text.slice(at, at + 3))) return undefined;
      else at++;
      continue;
    }
    const attributesAt = at + 1 + name.length;
    at = TAG.lastIndex;
    const isSelfClosed = text[at - 2] === '/';
    const rawTextEnd = RAW_TEXT_ENDS.get(name);
    if (rawTextEnd) {
      // Whether <script/> ends there depends on the syntax and the namespace.
      if (isSelfClosed) return undefined;
      if (name === 'iframe') readTag(markup, new ScannedTag(name, text, attributesAt, at), inert > 0);
      rawTextEnd.lastIndex = at;
      const end = rawTextEnd.exec(text)?.index ?? text.length;
      if (name === 'script' && hidesItsEnd(text.slice(at, end))) return undefined;
      at = end;
    } else if (name === 'plaintext') {
      return undefined;
    } else if (INERT_NAME.test(name)) {
      inert = Math.max(0, inert + (name[0] === '/' ? -1 : Number(!isSelfClosed)));
    } else {
      readTag(markup, new ScannedTag(name, text, attributesAt, at), inert > 0);
    }
  }
}

/** After `<!--` and `<script`, the next `</script>` does not end a script. */
function hidesItsEnd(script: string): boolean {
  return script.includes('<!--') && /<script/i.test(script);
}

class ScannedTag implements Tag {
  readonly name: string;
  readonly #text: string;
  readonly #end: number;
  /** Each name is followed by its value, as written. */
  readonly #attributes: string[] = [];

  constructor(name: string, text: string, start: number, end: number) {
    this.name = name;
    this.#text = text;
    this.#end = end;
    for (ATTRIBUTE.lastIndex = start; ATTRIBUTE.lastIndex < end - 1; ) {
      const found = ATTRIBUTE.exec(text);
      if (!found) break;
      this.#attributes.push(found[1].toLowerCase(), found[2] ?? found[3] ?? found[4] ?? '');
    }
  }

  attribute(name: string): string | undefined {
    for (let i = 0; i < this.#attributes.length; i += 2) {
      if (this.#attributes[i] === name) return decodeEntities(this.#attributes[i + 1]);
    }
    return undefined;
  }

  label(): string {
    LABEL.lastIndex = this.#end;
    const label = LABEL.exec(this.#text)?.[1] ?? '';
    return (
      label.includes('&') ? label.replace(/&#?\w+;/g, (entity) => LABEL_ENTITIES[entity] ?? entity) : label
    ).trim();
  }
}

/** Those that a link to the next page, or one that logs out, is written with. */
const LABEL_ENTITIES: Readonly<Record<string, string>> = {
  '&gt;': '>',
  '&raquo;': '»',
  '&#187;': '»',
  '&rsaquo;': '›',
  '&#8250;': '›',
  '&rarr;': '→',
  '&#8594;': '→',
  '&nbsp;': ' ',
  '&auml;': 'ä',
  '&eacute;': 'é',
  '&oacute;': 'ó',
  '&atilde;': 'ã',
};

const AMPERSAND = /&(?:amp|#0*38);/g;
/** In an attribute, `&copy=2` is no entity. */
const OTHER_ENTITY = /&(?!(?:amp|#0*38);)(?:#|[a-z\d]+(?![a-z\d=]))/i;

function decodeEntities(value: string): string {
  if (!value.includes('&')) return value;
  if (!OTHER_ENTITY.test(value)) return value.replace(AMPERSAND, '&');
  const tokens = tokenize(
    `<html a="${value.replaceAll('"', '&quot;').replace(/\p{Cc}/gu, (c) => `&#${c.charCodeAt(0)};`)}">`,
  );
  return tokens.attribute(0, 'a') ?? value;
}
