/** Enough of a value to recognise it by. */
const QUOTED_LENGTH = 60;

/** The start of a page's text, for a message. */
export function shortened(text: string): string {
  const start = [...text.slice(0, 2 * QUOTED_LENGTH)].slice(0, QUOTED_LENGTH).join('');
  return start.length < text.length ? `${start}…` : text;
}

export const quoted = (text: string): string => JSON.stringify(shortened(text));
