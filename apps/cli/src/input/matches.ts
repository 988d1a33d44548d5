import { existsSync } from 'node:fs';
import { expandPatterns } from '@ternary/pipeline/internal';
import { CliError } from '../failure.js';
import { missingMessage } from './locations.js';

/** Fails if a pattern with a `*` matches nothing. The other signs are in the names of pages too, which may just be missing. */
export function matchesOf(args: readonly string[], mayMatchNothing = false): string[] {
  const paths = expandPatterns(args);
  const idle = paths.find((path) => path.includes('*') && !path.includes('://') && !existsSync(path));
  if (idle !== undefined && !mayMatchNothing) throw new CliError('failed', missingMessage(idle));
  return paths;
}
