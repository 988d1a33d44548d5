/** Sorted lines of a word and its synonyms, with spaces between them. scripts/derive-synonyms.mjs writes it. */
export const WORDNET: string;
