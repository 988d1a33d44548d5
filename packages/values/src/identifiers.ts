// Digits that name something, and that arithmetic would spoil.

/** Whole words of a field's name. */
const IDENTIFIER_NAME =
  /(^|[^a-z])(id|sku|isbn|issn|ean|upc|gtin|mpn|asin|barcode|zip|zipcode|postcode|postal|plz|phone|telephone|tel|fax|mobile|ip|version|code|model|serial)\d*($|[^a-z])/;

/** From here on, digits of one fixed length are a book, product or phone number more often than a count. */
const LONG_CODE = /^\d{10,}$/;
const ISBN_OR_GTIN = new Set([10, 12, 13, 14]);
const INTERNATIONAL_PHONE = /^\+(?:\d ?){8,}$/;

export function namesIdentifier(name: string): boolean {
  return IDENTIFIER_NAME.test(name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase());
}

/** A number would lose its leading zero, its plus or its last digits. */
export function isIdentifier(text: string): boolean {
  if (/^0\d[\d ]*$/.test(text) || INTERNATIONAL_PHONE.test(text)) return true;
  return /^-?\d+$/.test(text) && !Number.isSafeInteger(Number(text));
}

/** `3.19.2` is no number in any locale, and a column that has both `3.1` and `3.10` means two things by them. */
function areVersions(texts: readonly string[]): boolean {
  const dotted = new Set(texts.filter((text) => /^\d+(\.\d+)+$/.test(text)));
  const hasTwin = (text: string) => /\.[1-9]$/.test(text) && dotted.has(`${text}0`);
  return [...dotted].some((text) => /^\d{1,3}\.\d{1,2}\.\d{1,2}$/.test(text) || hasTwin(text));
}

/** ISBNs come in two lengths, often in one column. */
export function areIdentifiers(texts: readonly string[]): boolean {
  if (texts.some(isIdentifier) || areVersions(texts)) return true;
  const bare = texts.filter((text) => /^[\d.,' ]+$/.test(text));
  if (!bare.length || !bare.every((text) => LONG_CODE.test(text))) return false;
  return bare.every(({ length }) => length === bare[0].length) || bare.every(({ length }) => ISBN_OR_GTIN.has(length));
}
