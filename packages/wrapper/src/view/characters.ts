// Unicode's classes of a character by table, for scans that would otherwise run a regular expression for each class.

export const LETTER = 1;
export const CAPITAL = 2;
export const NUMBER = 4;
export const CURRENCY = 8;
/** Set in every entry that has been worked out. */
const KNOWN = 16;

const basicPlane = new Uint8Array(0x10000);

function classify(code: number): number {
  const character = String.fromCodePoint(code);
  return (
    KNOWN |
    (/\p{L}/u.test(character) ? LETTER : 0) |
    (/\p{Lu}/u.test(character) ? CAPITAL : 0) |
    (/\p{N}/u.test(character) ? NUMBER : 0) |
    (/\p{Sc}/u.test(character) ? CURRENCY : 0)
  );
}

/** The classes that a code point is in, as bits. */
export function classesOf(code: number): number {
  if (code >= basicPlane.length) return classify(code);
  if (basicPlane[code] === 0) basicPlane[code] = classify(code);
  return basicPlane[code];
}
