export const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const MAIN_NAMESPACE = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';

/** Some readers show `_x000D_` as it is written, and XML has a spelling of its own for a carriage return. */
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '\r': '&#13;' };
/** Markup, what XML cannot hold or would normalize, and text that would be taken for an escape. */
const SPECIAL = /[&<>"\ufffe\uffff\p{Cs}]|(?![\t\n])\p{Cc}|_(?=x[\dA-Fa-f]{4})/gu;

/** Loses nothing: the format spells any character as `_xHHHH_` (ECMA-376, ST_Xstring). */
export function escapeText(text: string): string {
  return text.replace(
    SPECIAL,
    (special) => ENTITIES[special] ?? `_x${special.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}
