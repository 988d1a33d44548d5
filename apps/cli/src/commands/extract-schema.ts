import { statSync } from 'node:fs';
import { extractBySchema, schemaFields } from '@ternary/pipeline';
import { CliError, EXIT } from '../failure.js';
import { pageLimits } from '../flags.js';
import { addresser } from '../input/base-url.js';
import { locateAll } from '../input/locations.js';
import { listPages } from '../input/read-pages.js';
import { refuseTerminal } from '../output/encoders.js';
import { printResults } from '../output/results.js';
import { showProgress, tell, tellWarnings } from '../terminal/messages.js';
import { withWorkers } from '../workers.js';
import { readWrapper } from '../wrapper-file.js';
import type { ExtractFlags } from './extract.js';

async function isWrapperFile(path: string): Promise<boolean> {
  try {
    return /\.json$/i.test(path) && statSync(path).isFile() && Boolean(await readWrapper(path));
  } catch {
    return false;
  }
}

export async function runExtractBySchema(schema: string, args: readonly string[], flags: ExtractFlags): Promise<void> {
  refuseTerminal(flags.format);
  const fields = schemaFields(schema).map((field) => (flags.typed ? field : { ...field, valueType: undefined }));
  if (args.length === 0)
    throw new CliError('usage', 'Name the pages to read: files, folders, URLs, or - for standard input.');
  if (await isWrapperFile(args[0]))
    throw new CliError(
      'usage',
      `${args[0]} is a wrapper, and --schema reads pages without one. Give one or the other.`,
    );
  const { locations, warnings } = locateAll(args);
  await withWorkers(flags, async (pool) => {
    const options = { ...pageLimits(flags), minConfidence: flags.minConfidence, pool, onProgress: showProgress };
    const pages = listPages(locations.map(addresser(args, flags.baseUrl)), flags);
    const printed = await printResults(extractBySchema(schema, pages, options), fields, flags.format, warnings);
    tellWarnings(printed.warnings);
    if (printed.areAllOk) return;
    tell(printed.tally);
    if (flags.strict) process.exitCode = EXIT.drift;
  });
}
