import { existsSync } from 'node:fs';
import { type MarkedWord, parseWord, TEXT } from '@ternary/expressions';
import { TokenizerError, type Tokens, tokenize } from '@ternary/tokenizer';
import { type PageToken, viewsOf } from '@ternary/wrapper';
import { CliError } from '../../failure.js';
import { pageLimits } from '../../flags.js';
import { locateAll } from '../../input/locations.js';
import { readPages } from '../../input/read-pages.js';
import { about } from '../../terminal/messages.js';
import { worded } from '../../terminal/option-flags.js';
import type { PageFlags } from './declare.js';
import { explained, parseLimits } from './sources.js';

export type Input =
  | { kind: 'word'; source: string; marked: MarkedWord }
  | { kind: 'page'; source: string; page: Tokens; tokens: PageToken[] }
  | { kind: 'unreadable'; message: string };

/** A URL, a path, or a name with an ending. No token string is one, so a mistyped path is reported as missing. */
const LOOKS_LIKE_PAGE = /^[^\s'"{<]+\/|^[^'"{<]*\.\w+$/;

export async function* readInputs(args: readonly string[], flags: PageFlags): AsyncGenerator<Input> {
  for (const argument of args) {
    if (argument !== '-' && !LOOKS_LIKE_PAGE.test(argument) && !existsSync(argument)) {
      const marked = explained(() => parseWord(argument, parseLimits(flags)), argument);
      yield { kind: 'word', source: argument, marked };
      continue;
    }
    for await (const arrival of readPages(locateAll([argument]).locations, flags)) {
      if (arrival.type !== 'page') {
        yield { kind: 'unreadable', message: about(arrival.source, worded(arrival)) };
        continue;
      }
      const { source, content, contentType } = arrival.page;
      try {
        const page = tokenize(content, { ...pageLimits(flags), contentType, positions: true });
        const tokens = viewsOf(page).filter(({ name }) => !flags.tagsOnly || name !== TEXT);
        yield { kind: 'page', source, page, tokens };
      } catch (error) {
        if (!(error instanceof TokenizerError)) throw error;
        yield { kind: 'unreadable', message: about(source, worded(error)) };
      }
    }
  }
}

/** Tags by their names, and texts by what they say. */
export function markedWordOf(input: Input, attribute: string): MarkedWord {
  if (input.kind === 'unreadable') throw new CliError('failed', input.message);
  if (input.kind === 'word') {
    if (input.marked.mark >= 0) return input.marked;
    throw new CliError('failed', `"${input.source}" is no file, and as a token string it lacks a mark such as <p>.`);
  }
  const marks = input.tokens.flatMap((token, at) => (token.attribute?.(attribute) === undefined ? [] : [at]));
  if (marks.length !== 1) {
    const found = marks.length === 0 ? 'No element has' : `${marks.length} elements have`;
    throw new CliError('failed', `${input.source}: ${found} ${attribute}. Put it on the one element to extract.`);
  }
  return { word: input.tokens.map(({ name, text }) => (text === undefined ? name : { text })), mark: marks[0] };
}
