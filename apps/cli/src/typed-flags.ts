import { localeOf } from '@ternary/values';
import { type Command, InvalidArgumentError, Option } from 'commander';

export interface TypedFlags {
  typed?: boolean;
  locale?: string;
}

/** Refused now, and not after a long crawl. */
function knownLocale(locale: string): string {
  if (localeOf(locale)) return locale;
  throw new InvalidArgumentError('Give a language tag such as de, en-GB or pt-BR.');
}

export function declareTyped(command: Command): void {
  command
    .option('--typed', 'give numbers, money, measures, dates, booleans and stock in place of their text')
    .addOption(
      new Option('--locale <tag>', "how to read values such as 1.234 and 03/04/2025 (default: the pages' lang)")
        .argParser(knownLocale)
        .implies({ typed: true }),
    );
}
