// Publishers put markup and entities into JSON's strings. They also write `List<T>` and `?id=0&copy=1` there.
import { isJsonObject, type Json, listOf, TokenizerError, tokenize } from '@ternary/tokenizer';
import { visibleText } from '../text.js';

const TAG = /<(\/?)([a-z][\w:-]*)((?:\s[^<>]*)?\/?)>|<!--|[<&]/gi;
const ENTITY = /&(?:#\d+|#x[\da-f]+|[a-z][a-z\d]*);/iy;
/** These are markup even with no end tag. A capital letter alone is more likely a type's parameter. */
const UNCLOSED = /^(?:br|BR|hr|p|li|wbr)$/;

/** A string of embedded data as a reader would see it. Only what is surely markup or an entity is read as that. */
export function plainText(text: string): string {
  if (!/<\/?[a-z][^<>]*>|&#?\w+;/i.test(text)) return text;
  const closed = new Set(Array.from(text.matchAll(/<\/([a-z][\w:-]*)\s*>/gi), ([, name]) => name.toLowerCase()));
  const markup = text.replace(TAG, (all, _, name: string | undefined, rest: string, at: number) => {
    if (all === '&') {
      ENTITY.lastIndex = at;
      return ENTITY.test(text) ? all : '&amp;';
    }
    const isTag = name ? closed.has(name.toLowerCase()) || UNCLOSED.test(name) || /=|\/$/.test(rest) : all === '<!--';
    return isTag ? all : `&lt;${all.slice(1)}`;
  });
  try {
    return visibleText(tokenize(`<body>${markup}`, { syntax: 'html' }), 0);
  } catch (error) {
    if (error instanceof TokenizerError) return text;
    throw error;
  }
}

/** The text of a value: a string as a reader would see it, a number as written, the first of a list, a thing's name. */
export function textOfJson(value: Json | undefined): string | undefined {
  const [first] = listOf(value);
  const [scalar] = isJsonObject(first) ? listOf(first['@value'] ?? first.name) : [first];
  if (scalar === undefined || scalar === null || isJsonObject(scalar) || Array.isArray(scalar)) return undefined;
  return plainText(String(scalar)).trim() || undefined;
}
