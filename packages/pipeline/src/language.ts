/** The root element comes after no more than a doctype and some comments. */
const LANG_WITHIN_BYTES = 4096;
const LANG = /<html\s(?:[^<>]*?[\s:])?lang\s*=\s*["']?([\w-]+)/i;

/** The language that a page declares, which hints at how it writes numbers and dates. */
export function languageOf(content: string | Uint8Array): string | undefined {
  const start = content.slice(0, LANG_WITHIN_BYTES);
  // Without its zero bytes, UTF-16 markup is ASCII too.
  const text = typeof start === 'string' ? start : new TextDecoder().decode(start.filter((byte) => byte !== 0));
  return LANG.exec(text)?.[1].toLowerCase();
}
