// Text as a reader sees it.

/** Soft hyphen, zero-width space, word joiner, stray byte-order mark. The joiners stay: they change spelling. */
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;
const UNCOLLAPSED_SPACE = /\s{2,}|[^\S ]/g;
const UNTIDY = /[^ -~]| {2}/;

export function isInvisible(code: number): boolean {
  return code >= 0xad && (code === 0xad || code === 0x200b || code === 0x2060 || code === 0xfeff);
}

export function isWhiteSpace(code: number): boolean {
  if (code < 0xa0) return code === 0x20 || (code >= 0x09 && code <= 0x0d);
  return code === 0xa0 || (code >= 0x1680 && code <= 0x3000 && /\s/.test(String.fromCharCode(code)));
}

export function withoutInvisibles(text: string): string {
  return text.replace(INVISIBLE, '');
}

/** Whether a text needs no more than trimming. Most do not. */
export function isTidy(text: string): boolean {
  return !UNTIDY.test(text);
}

export function tidied(text: string): string {
  const trimmed = text.trim();
  return isTidy(trimmed) ? trimmed : collapsed(withoutInvisibles(trimmed));
}

/** With white space collapsed and trimmed. */
export function collapsed(text: string): string {
  return text.trim().replace(UNCOLLAPSED_SPACE, ' ');
}
