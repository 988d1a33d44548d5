// What a caller without a type checker gets wrong.
import { WrapperError } from './errors.js';
import type { Page, PageInput } from './view/parsed-page.js';

export const isContent = (value: unknown): boolean => typeof value === 'string' || value instanceof Uint8Array;

/** The name of a file, or a web address. No page or wrapper looks like that. */
export const isName = (text: string): boolean =>
  text.length < 2000 && /^(https?:\/\/[^\s<]+|[^<{\n]+\.(x?html?|xml|json))$/i.test(text);

export function pageOf(input: PageInput): Page {
  if (typeof input === 'string' && isName(input))
    throw new WrapperError(
      'invalid-argument',
      `"${input}" holds no markup. Give the content of the page, not its name or address.`,
    );
  if (typeof input === 'string' || input instanceof Uint8Array) return { content: input };
  if (isContent(input?.content)) return input;
  throw new WrapperError(
    'invalid-argument',
    'A page is its markup as a string or a Uint8Array, or an object with that as its `content`.',
  );
}

export function pagesOf(inputs: readonly PageInput[]): Page[] {
  if (!Array.isArray(inputs))
    throw new WrapperError('invalid-argument', 'Give an array of pages, also when there is one.');
  if (inputs.length && inputs.every((input) => typeof input === 'string' && /^[^<\n]+$/.test(input))) {
    throw new WrapperError(
      'invalid-argument',
      'These strings hold no markup. Give the content of the pages, not their names or addresses.',
    );
  }
  return inputs.map(pageOf);
}
