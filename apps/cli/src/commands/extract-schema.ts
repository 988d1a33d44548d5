import { statSync } from 'node:fs';
import { FieldDoubts } from '@ternary/pipeline/internal';
import type { Schema } from '@ternary/schemas';
import { wrapperForGivenPages } from '@ternary/wrapper';
import { CliError, EXIT } from '../failure.js';
import type { SchemaFlags } from '../flags.js';
import { matchesOf } from '../input/matches.js';
import { readSchema } from '../input/schema.js';
import { refuseTerminal } from '../output/encoders.js';
import { drawFieldDoubts } from '../output/field-doubts.js';
import { tell } from '../terminal/messages.js';
import { readWrapper } from '../wrapper-file.js';
import { type ExtractFlags, printExtracted } from './extract.js';

async function isWrapperFile(path: string): Promise<boolean> {
  try {
    return /\.json$/i.test(path) && statSync(path).isFile() && Boolean(await readWrapper(path));
  } catch {
    return false;
  }
}

export async function runExtractBySchema(typed: readonly string[], flags: ExtractFlags & SchemaFlags): Promise<void> {
  // The first page stands in the place of a wrapper, where patterns are left alone.
  const args = matchesOf(typed);
  refuseTerminal(flags.format);
  const wrapper = wrapperForGivenPages((await readSchema(flags)) as Schema);
  if (args.length === 0)
    throw new CliError('usage', 'Name the pages to read: files, folders, URLs, or - for standard input.');
  if (await isWrapperFile(args[0])) {
    const flag = flags.fields ? '--fields' : '--schema';
    throw new CliError('usage', `${args[0]} is a wrapper, and ${flag} reads pages without one. Give one or the other.`);
  }
  const doubts = new FieldDoubts(wrapper);
  const { areAllOk, tally } = await printExtracted(wrapper, args, flags, doubts);
  if (areAllOk) return;
  tell([...drawFieldDoubts(doubts.notices()), tally].join('\n'));
  if (flags.strict) process.exitCode = EXIT.drift;
}
