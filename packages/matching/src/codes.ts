// Numbers that name one product.

function gtinCheck(digits: string): number {
  const sum = [...digits].reverse().reduce((total, digit, nth) => total + Number(digit) * (nth % 2 ? 1 : 3), 0);
  return (10 - (sum % 10)) % 10;
}

/** A GTIN of any length or an ISBN as a GTIN-14, if its check digit is right. */
export function gtinOf(text: string): string | undefined {
  const code = text.replace(/^(isbn|ean|upc|gtin)(-?1[034])?:?|[\s-]/gi, '').toUpperCase();
  if (/^\d{9}[\dX]$/.test(code)) {
    const sum = [...code].reduce((total, digit, nth) => total + (digit === 'X' ? 10 : Number(digit)) * (10 - nth), 0);
    const start = `978${code.slice(0, 9)}`;
    return sum % 11 === 0 ? `0${start}${gtinCheck(start)}` : undefined;
  }
  const isRight = /^(\d{8}|\d{11,14})$/.test(code) && gtinCheck(code.slice(0, -1)) === Number(code.at(-1));
  return isRight && /[1-9]\d{6}/.test(code) ? code.padStart(14, '0') : undefined;
}

/** A measure, a version or an ordinal is no model number. */
const NO_CODE =
  /^(\d+(st|nd|rd|th|[kmgt]b|[kmg]?hz|[mck]m|ml|[km]?g|oz|lbs?|inch|in|ft|mah|watts?|w|v|p|i|x|mp|bits?|pk|pack|pcs?|ports?|user|rpm|dpi|disc|way|piece|speed|channel)|v\d+|\d+x\d+|win\d+|(19|20)\d\d)$/;

/** The words of a text that look like model numbers, without their punctuation: `dvpfx820r` for `DVP-FX820/R`. */
export function codesIn(text: string): string[] {
  const codes = new Set<string>();
  for (const word of text.split(/[\s,;()[\]|]+/)) {
    const code = word.length >= 3 && /\d/.test(word) ? word.replace(/[^a-z\d]/g, '') : '';
    const isLongEnough = code.length >= (/[a-z]/.test(code) ? 4 : 5) && !/^\d+[.,]\d+/.test(word);
    if (isLongEnough && !NO_CODE.test(code)) codes.add(code);
  }
  return [...codes];
}
