// A cell such as `steel; tea` is a list or a text with a semicolon in it, and only its page can say which.
import { decode, readText } from '@ternary/tokenizer';
import type { Examples, ExampleValue, Page, PageLimits } from '@ternary/wrapper';
import { readTokens } from '../page-tokens.js';
import { MAX_NESTING, type PageExamples } from './entry.js';
import { isObject } from './tree.js';

/** How many letters on each side of a semicolon are sought: few, so that a slip elsewhere in a text does not matter. */
const CONTEXT = 6;

const letters = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N};]+/gu, '');

/** What a reader sees, and the markup too, for values in attributes and scripts. */
function lettersOf(page: Page, limits: PageLimits): string {
  const tokens = readTokens(page, limits);
  if (tokens instanceof Error) return '';
  const { content, contentType } = page;
  const markup = typeof content === 'string' ? content : decode(content, { contentType }).text;
  return letters(readText(tokens, 0, tokens.length - 1) + markup);
}

export function examplesFor({ examples, joinsLists }: PageExamples, page: Page, limits: PageLimits): Examples {
  if (!joinsLists) return examples;
  let onPage: string | undefined;
  const splitText = (text: string) => {
    const items = text.split(/;\s+/);
    const isText = items.slice(1).every((item, at) => {
      onPage ??= lettersOf(page, limits);
      return onPage.includes(`${letters(items[at]).slice(-CONTEXT)};${letters(item).slice(0, CONTEXT)}`);
    });
    return isText ? text : items;
  };
  const split = (object: Examples, depth: number): Examples =>
    Object.fromEntries(Object.entries(object).map(([name, value]) => [name, splitValue(value, depth + 1)]));
  const splitValue = (value: ExampleValue, depth: number): ExampleValue => {
    if (typeof value === 'string') return splitText(value);
    if (depth > MAX_NESTING) return value;
    if (isObject(value)) return split(value, depth);
    return Array.isArray(value) ? value.map((item) => (isObject(item) ? split(item, depth) : item)) : value;
  };
  return split(examples, 0);
}
