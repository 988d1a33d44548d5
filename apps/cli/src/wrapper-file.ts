import { accessSync, constants, copyFileSync, existsSync, realpathSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { looksLikePage } from '@ternary/pipeline/internal';
import { parseWrapper, serializeWrapper, type Wrapper, WrapperError } from '@ternary/wrapper';
import { CliError, systemReason } from './failure.js';
import { replaceFile } from './output/replace-file.js';

const NAME_A_WRAPPER = 'Name a wrapper that learn or scrape --out wrote.';
/** Enough to get past leading white space, or to meet a zero byte in a binary header. */
const SNIFFED_BYTES = 256;

export async function readWrapper(path: string): Promise<Wrapper> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    const reason = error.code === 'EISDIR' ? 'it is a folder' : systemReason(error);
    const advice = error.code === 'EISDIR' || error.code === 'ENOENT' ? ` ${NAME_A_WRAPPER}` : '';
    throw new CliError('failed', `Cannot read the wrapper ${path}: ${reason}.${advice}`);
  });
  try {
    return parseWrapper(bytes);
  } catch (error) {
    if (!(error instanceof WrapperError)) throw error;
    const kind = kindOfFile(bytes.toString('utf8', 0, SNIFFED_BYTES));
    throw new CliError(
      'failed',
      kind ? `${path} is ${kind}, not a wrapper. ${NAME_A_WRAPPER}` : `${path}: ${error.message}`,
    );
  }
}

/** What a file plainly is, where a complaint about its JSON would mislead. */
function kindOfFile(start: string): string | undefined {
  if (/^\s*</.test(start)) return 'a page';
  // A wrapper that was saved as UTF-16 has zero bytes too, but also its first brace.
  return start.includes('\0') && !/^\uFFFD*\0?\{/.test(start) ? 'a binary file' : undefined;
}

/** Refuses, before any work is done, a path that cannot be written or whose file would be missed. */
export function checkWrapperTarget(path: string, inputFiles: readonly string[]): void {
  try {
    const target = statSync(path, { throwIfNoEntry: false });
    if (target?.isDirectory() || /[\\/]$/.test(path)) {
      throw new CliError('usage', `-o names a folder. Name a file, such as ${join(path, 'wrapper.json')}.`);
    }
    if (target?.isFile()) {
      const real = realpathSync(path);
      const isInput = inputFiles.some((file) => existsSync(file) && realpathSync(file) === real);
      // `learn -o *.html` makes the first page the target without its being an input.
      if (isInput || (target.size > 0 && looksLikePage(path))) {
        const what = isInput ? 'one of the pages to learn from' : 'a page';
        throw new CliError('usage', `-o would overwrite ${path}, which is ${what}. Name a file such as wrapper.json.`);
      }
    }
    let nearest = path;
    while (!existsSync(nearest)) nearest = dirname(nearest);
    accessSync(nearest, constants.W_OK);
  } catch (error) {
    throw error instanceof CliError ? error : cannotWrite(path, error);
  }
}

export async function writeWrapper(path: string, wrapper: Wrapper): Promise<void> {
  const text = serializeWrapper(wrapper);
  try {
    await replaceFile(path, text);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** Copies the file at `path`, if there is one, to the first free name of `path.old`, `path.old-2` and so on. */
export function keepCopy(path: string): string | undefined {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  for (let nth = 1; ; nth++) {
    const copy = `${path}.old${nth > 1 ? `-${nth}` : ''}`;
    try {
      copyFileSync(path, copy, constants.COPYFILE_EXCL);
      return copy;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw cannotWrite(copy, error);
    }
  }
}

function cannotWrite(path: string, error: unknown): CliError {
  return new CliError('failed', `Cannot write ${path}: ${systemReason(error)}.`);
}
