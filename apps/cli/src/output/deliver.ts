import { chunksOf, type Output } from '@ternary/export';
import { CliError, systemReason } from '../failure.js';
import type { Target } from './export-target.js';
import { print } from './print.js';
import { replaceFile } from './replace-file.js';

/** To standard output, or into one file. */
export async function deliver(outputs: AsyncIterable<Output>, target: Target): Promise<void> {
  if (target.kind === 'stdout') {
    for await (const output of outputs) await print(output);
    return;
  }
  async function* chunks(): AsyncGenerator<string | Uint8Array> {
    for await (const output of outputs) yield* chunksOf(output);
  }
  await replaceFile(target.path, chunks()).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? new CliError('failed', `Cannot write ${target.path}: ${systemReason(error)}.`) : error;
  });
}
