/** The root element comes after no more than a doctype and some comments. */
const LANG_WITHIN_BYTES = 4096;
const LANG = /<html\s(?:[^<>]*?[\s:])?lang\s*=\s*["']?([\w-]+)/i;

function startOf({ buffer, byteOffset, length }: Uint8Array): string {
  const text = Buffer.from(buffer, byteOffset, Math.min(length, LANG_WITHIN_BYTES)).toString('latin1');
  // Without its zero bytes, UTF-16 markup is ASCII too.
  return text.replaceAll('\0', '');
}

/** The language that a page declares, which hints at how it writes numbers and dates. */
export function languageOf(content: string | Uint8Array): string | undefined {
  return LANG.exec(
    typeof content === 'string' ? content.slice(0, LANG_WITHIN_BYTES) : startOf(content),
  )?.[1].toLowerCase();
}
