import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { CliError, systemReason } from '../failure.js';
import { replaceFile } from './replace-file.js';

const SIGNATURE = '<meta name="generator" content="Ternary evaluation">';
/** The signature is among the first tags. */
const SNIFFED_BYTES = 256;

function cannotWrite(path: string, error: unknown): CliError {
  return error instanceof CliError ? error : new CliError('failed', `Cannot write ${path}: ${systemReason(error)}.`);
}

async function isReport(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(SNIFFED_BYTES)).finally(() => file.close());
  return buffer.includes(SIGNATURE);
}

/** Refuses before any work is done. A report is HTML among saved pages, so it replaces nothing but an earlier report. */
export async function checkReportTarget(path: string): Promise<void> {
  try {
    if (path === '-') throw new CliError('usage', '--report takes a file. To print the report, use --format html.');
    const target = statSync(path, { throwIfNoEntry: false });
    if (target?.isDirectory() || /[\\/]$/.test(path)) {
      throw new CliError('usage', `--report names a folder. Name a file, such as ${join(path, 'report.html')}.`);
    }
    if (target?.isFile() && target.size > 0 && !(await isReport(path))) {
      throw new CliError('usage', `--report would overwrite ${path}, which is not a report. Name another file.`);
    }
    let nearest = path;
    while (!existsSync(nearest)) nearest = dirname(nearest);
    accessSync(nearest, constants.W_OK);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

export async function writeReport(path: string, report: string): Promise<void> {
  await replaceFile(path, report).catch((error) => {
    throw cannotWrite(path, error);
  });
}
