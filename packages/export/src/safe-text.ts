// Scraped text, file names and server messages are written by strangers, and a terminal obeys what it is sent.

/** Control characters but for tab and line feed, Unicode's line separators, and the marks that reorder text. */
const UNSAFE = /(?![\t\n])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** The text with everything that a terminal would act on replaced by a visible mark. */
export function safeText(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(UNSAFE, '\ufffd');
}

/** JSON that loses nothing: `JSON.stringify` escapes only the C0 controls, and this escapes the rest. */
export function safeJson(value: unknown): string {
  return JSON.stringify(value).replace(UNSAFE, (unsafe) => `\\u${unsafe.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
