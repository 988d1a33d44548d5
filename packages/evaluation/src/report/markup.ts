/** HTML that is safe as it stands. Only `html` makes it, so a page's text cannot reach the report unescaped. */
export interface Markup {
  readonly markup: string;
}

type Part = string | number | false | undefined | Markup | readonly Part[];

/** Controls, and the marks that turn the direction of the text after them. */
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

function spell(part: Part): string {
  if (part === false || part === undefined) return '';
  if (typeof part === 'object') return 'markup' in part ? part.markup : part.map(spell).join('');
  return String(part)
    .replace(UNPRINTABLE, '\ufffd')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function html(literals: TemplateStringsArray, ...parts: readonly Part[]): Markup {
  return { markup: literals.map((literal, at) => literal + spell(parts[at])).join('') };
}

export const ratio = (value: number): string => value.toFixed(3);

export const duration = (ms: number): string => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);

export const counted = (amount: number, noun: string): string =>
  `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
