// Where the content of a script, a style or a title ends.
import { spells } from './tag-names.js';

export function isSpace(code: number): boolean {
  return code <= 0x20 && (code === 0x20 || code === 0x0a || code === 0x09 || code === 0x0d || code === 0x0c);
}

function isNameAt(codes: Uint8Array, at: number, name: string): boolean {
  if (at + name.length >= codes.length || !spells(codes, at, name)) return false;
  const after = codes[at + name.length];
  return after === 0x3e || after === 0x2f || isSpace(after);
}

/** The position of the element's end tag, or the end of the source. */
export function rawTextEnd(source: string, codes: Uint8Array, from: number, name: string): number {
  for (let at = source.indexOf('</', from); at >= 0; at = source.indexOf('</', at + 2))
    if (isNameAt(codes, at + 2, name)) return at;
  return source.length;
}

/**
 * In a script, between `<!--` and `-->`, a `<script>` takes the next `</script>` for its own.
 * https://html.spec.whatwg.org/multipage/parsing.html#script-data-escaped-state
 */
export function scriptEnd(source: string, codes: Uint8Array, from: number): number {
  let isNested = false;
  /** While it is escaped: where the search for `-->` goes on. */
  let escaped = -1;
  for (let at = source.indexOf('<', from); at >= 0 && at + 1 < source.length; at = source.indexOf('<', at + 1)) {
    if (escaped >= 0) escaped = source.slice(escaped, at).includes('-->') ? -1 : at;
    const isEscaped = escaped >= 0;
    if (!isEscaped) isNested = false;
    const next = codes[at + 1];
    if (next === 0x2f) {
      if (!isNameAt(codes, at + 2, 'script')) continue;
      if (!isNested) return at;
      isNested = false;
    } else if (isEscaped) {
      isNested ||= isNameAt(codes, at + 1, 'script');
    } else if (next === 0x21 && source.startsWith('--', at + 2)) {
      escaped = at + 2;
    }
  }
  return source.length;
}
