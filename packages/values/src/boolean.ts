// Intl has no words for yes and no.
const TRUE = new Set('true yes ja oui sí sì sim tak ano igen kyllä evet да так ναι はい 是 예 ✓ ✔ ☑ ✅'.split(' '));
const FALSE = new Set(
  'false no nein nee nej nei non não nie ne nem ei hayır нет ні όχι いいえ 否 아니요 ✗ ✘ ✖ ❌'.split(' '),
);

export function booleanOf(text: string): boolean | undefined {
  const word = text.toLowerCase().replace(/\ufe0f$/, '');
  if (TRUE.has(word)) return true;
  return FALSE.has(word) ? false : undefined;
}
