// Texts that stand where a script would put the value.

/** None is longer, even behind a label. */
const MAX_LENGTH = 200;

const HIDDEN_ADDRESS = /^(?:[^:]{1,30}: ?)?\[e-?mail\sprotected\]$|^\S*\/cdn-cgi\/l\/email-protection(?:#\w*)?$/i;
const UNFILLED =
  /^\p{Sc}? ?(?:\{\{[^{}]+\}\}|\$\{[^{}]+\}|<%[^<>]+%>|\[object Object\])$|^\p{Sc} ?(?:NaN|undefined|null)$|^(?:NaN|undefined|null) ?\p{Sc}$/u;
const WAITING =
  /^(?:loading|please wait|fetching|calculating|wird geladen|chargement|cargando)(?: \p{L}+)? ?(?:\.{3}|…)$/iu;
/** These can also be titles and names. */
const NO_NUMBER = /^(?:NaN|undefined|null|loading)$/i;

/** Whether a text is an e-mail address that was hidden from programs. */
export function isHiddenAddress(text: string): boolean {
  return text.length <= MAX_LENGTH && HIDDEN_ADDRESS.test(text);
}

/** Whether a text is no value, as `{{ price }}` and `Loading…` are none. Where a number is due, nor is `undefined`. */
export function isPlaceholder(text: string, numberIsDue = false): boolean {
  if (text.length > MAX_LENGTH) return false;
  return (
    HIDDEN_ADDRESS.test(text) || UNFILLED.test(text) || WAITING.test(text) || (numberIsDue && NO_NUMBER.test(text))
  );
}
