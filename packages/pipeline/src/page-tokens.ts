import { TokenizerError, type Tokens } from '@ternary/tokenizer';
import { type Page, type PageLimits, tokensOf } from '@ternary/wrapper';

/** A page's tokens as its wrapper sees them, or why it has none. */
export function readTokens(page: Page, limits: PageLimits): Tokens | TokenizerError {
  try {
    return tokensOf(page, limits);
  } catch (error) {
    if (error instanceof TokenizerError) return error;
    throw error;
  }
}
