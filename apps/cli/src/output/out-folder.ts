// The folder of `scrape --out`. It may hold the user's own files, so a manifest records which ones are ours:
//
//   .ternary/manifest.json   the name and checksum of each file that we wrote; one that was edited is the user's
//   .ternary/partial-*/      this run's files, until all are whole and can be renamed into place
//   .ternary/previous/       our files from an earlier run that this one did not write again
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { chunksOf, type Output } from '@ternary/export';
import { CliError, systemReason } from '../failure.js';
import { withScratch } from './scratch.js';

const MANIFEST_VERSION = 1;
const CHECKSUM_CHUNK_BYTES = 1 << 20;

interface Entry {
  name: string;
  sha256: string;
}

/** Adds to the end of one of the new files. Its name may have folders, each ended by `/`. */
export type Append = (name: string, output: Output) => void;

export class OutFolder {
  readonly path: string;
  /** Where earlier files are set aside. */
  readonly previous: string;
  readonly #home: string;
  readonly #manifest: string;

  /** Fails now, not after a long crawl, if the folder cannot be written. Creates nothing yet. */
  constructor(path: string) {
    this.path = path;
    this.#home = join(path, '.ternary');
    this.#manifest = join(this.#home, 'manifest.json');
    this.previous = join(this.#home, 'previous');
    let nearest = this.#home;
    while (!fs.existsSync(nearest)) nearest = dirname(nearest);
    if (!fs.statSync(nearest).isDirectory()) {
      throw new CliError('usage', `--out needs a folder, but ${nearest} is a file.`);
    }
    try {
      // Permission bits do not tell of read-only mounts or full disks; trying does.
      fs.rmdirSync(fs.mkdtempSync(join(nearest, '.ternary-')));
    } catch (error) {
      throw this.#cannotWrite(error);
    }
  }

  /** Whether we have written here before. */
  get isOurs(): boolean {
    return fs.existsSync(this.#manifest);
  }

  /** Whether something has this name that we did not write, or that has been changed since. */
  isForeign(name: string): boolean {
    return this.obstaclesTo([name]).size > 0;
  }

  /** For each such name, what is in its way: its file, or a file or a link in the place of its folder. */
  obstaclesTo(names: readonly string[]): Map<string, string> {
    const wanted = new Set(names);
    const ours = new Set(
      this.#readManifest().flatMap((entry) => (wanted.has(entry.name) && this.#isIntact(entry) ? entry.name : [])),
    );
    const isTaken = (name: string) => !ours.has(name) && fs.lstatSync(join(this.path, name), { throwIfNoEntry: false });
    return new Map(
      names.flatMap((name) => {
        const obstacle = this.#falseFolderOf(name) ?? (isTaken(name) ? name : undefined);
        return obstacle === undefined ? [] : [[name, obstacle] as const];
      }),
    );
  }

  #falseFolderOf(name: string): string | undefined {
    return Array.from(name.matchAll(/\//g), ({ index }) => name.slice(0, index)).find(
      (folder) => fs.lstatSync(join(this.path, folder), { throwIfNoEntry: false })?.isDirectory() === false,
    );
  }

  /** Whether `file` is the one with this name here. */
  holds(name: string, file: string): boolean {
    return resolve(this.path, name) === resolve(file);
  }

  /**
   * Lets `write` make the new files out of sight, and only then moves them in.
   * Returns the names of our earlier files that were set aside: all that were not rewritten, unless to be kept.
   */
  async replace(write: (append: Append) => Promise<void>, keep: (name: string) => boolean): Promise<string[]> {
    const partial = join(this.#home, `partial-${process.pid}`);
    const names = new Set<string>();
    // One at a time, since there may be more files than a process can have open.
    let open: { name: string; descriptor: number } | undefined;
    const close = () => {
      if (!open) return;
      const { descriptor } = open;
      open = undefined;
      try {
        fs.fsyncSync(descriptor);
      } finally {
        fs.closeSync(descriptor);
      }
    };
    try {
      this.#sweep();
      return await withScratch(partial, async () => {
        try {
          await write((name, output) => {
            if (open?.name !== name) {
              close();
              fs.mkdirSync(dirname(join(partial, name)), { recursive: true });
              open = { name, descriptor: fs.openSync(join(partial, name), names.has(name) ? 'a' : 'w') };
              names.add(name);
            }
            for (const chunk of chunksOf(output)) fs.appendFileSync(open.descriptor, chunk);
          });
        } finally {
          close();
        }
        return this.#moveIn(partial, names, keep);
      });
    } catch (error) {
      throw (error as NodeJS.ErrnoException).syscall ? this.#cannotWrite(error) : error;
    }
  }

  /** A process that was killed could not remove its files, which may be as large as the whole output. */
  #sweep(): void {
    for (const name of fs.existsSync(this.#home) ? fs.readdirSync(this.#home) : []) {
      const pid = Number(/^partial-(\d+)$/.exec(name)?.[1]);
      if (pid && hasEnded(pid)) fs.rmSync(join(this.#home, name), { recursive: true, force: true });
    }
  }

  #moveIn(partial: string, names: ReadonlySet<string>, keep: (name: string) => boolean): string[] {
    fs.mkdirSync(partial, { recursive: true });
    const written = [...names].map((name) => ({ name, sha256: checksum(join(partial, name)) }));
    const earlier = this.#readManifest().filter((entry) => this.#isIntact(entry));
    const notRewritten = earlier.filter(({ name }) => !names.has(name));
    const stale = notRewritten.map(({ name }) => name).filter((name) => !keep(name));

    // While files are moved the manifest lists old and new, so that after a crash both are still known as ours.
    this.#writeManifest(partial, [...earlier, ...written]);
    for (const name of names) move(join(partial, name), join(this.path, name));
    for (const name of stale) move(join(this.path, name), join(this.previous, name));
    this.#writeManifest(partial, [...notRewritten.filter(({ name }) => keep(name)), ...written]);
    return stale;
  }

  #isIntact({ name, sha256 }: Entry): boolean {
    if (this.#falseFolderOf(name) !== undefined) return false;
    const file = join(this.path, name);
    return fs.lstatSync(file, { throwIfNoEntry: false })?.isFile() === true && checksum(file) === sha256;
  }

  /** With no manifest that we can read, nothing is ours, which is the safe mistake. */
  #readManifest(): Entry[] {
    try {
      const { version, files } = JSON.parse(fs.readFileSync(this.#manifest, 'utf8'));
      if (version !== MANIFEST_VERSION) return [];
      return files.filter(
        ({ name }: Entry) => typeof name === 'string' && name.split('/').every((part) => /^[^.\\][^\\]*$/.test(part)),
      );
    } catch {
      return [];
    }
  }

  #writeManifest(partial: string, files: readonly Entry[]): void {
    const next = join(partial, '.manifest');
    fs.writeFileSync(next, `${JSON.stringify({ version: MANIFEST_VERSION, files }, null, 2)}\n`, { flush: true });
    fs.renameSync(next, this.#manifest);
  }

  #cannotWrite(error: unknown): CliError {
    return new CliError('failed', `Cannot write to ${this.path}: ${systemReason(error)}.`);
  }
}

function move(from: string, to: string): void {
  fs.mkdirSync(dirname(to), { recursive: true });
  fs.renameSync(from, to);
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

function checksum(file: string): string {
  const hash = createHash('sha256');
  const chunk = Buffer.allocUnsafe(CHECKSUM_CHUNK_BYTES);
  const descriptor = fs.openSync(file, 'r');
  try {
    for (let size = fs.readSync(descriptor, chunk); size > 0; size = fs.readSync(descriptor, chunk)) {
      hash.update(chunk.subarray(0, size));
    }
  } finally {
    fs.closeSync(descriptor);
  }
  return hash.digest('hex');
}
