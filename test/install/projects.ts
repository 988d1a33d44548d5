// Projects outside the checkout that have nothing but some of its tarballs.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root: string = fileURLToPath(new URL('../..', import.meta.url));
/** By the names of their folders. */
export const LIBRARIES: string[] = readdirSync(join(root, 'packages'));

/** Without what the npm that runs the tests says of this checkout. */
const USER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_(local_prefix|loglevel)|NODE_PATH)/.test(name),
  ),
);

export interface Manifest {
  name: string;
  version: string;
  bin?: Record<string, string>;
  dependencies?: Record<string, string>;
}

export const manifestOf = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
export const sourceOf = (name: string): string => join(root, name === 'cli' ? 'apps' : 'packages', name);

/** Gives the standard output, or fails with all that was printed. */
export function run(cwd: string, command: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(command, args, { cwd, env: { ...USER_ENV, ...env }, maxBuffer: Infinity }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}

export function tool(name: string): string {
  return join(root, 'node_modules/.bin', name);
}

function link(target: string, path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(realpathSync(target), path);
}

export class Projects {
  constructor(readonly folder: string) {}

  async pack(): Promise<void> {
    const filters = ['--filter=./packages/*', '--filter=@ternary/cli'];
    await run(root, tool('pnpm'), [...filters, 'pack', '--pack-destination', this.folder]);
  }

  tarball(name: string): string {
    return join(this.folder, `ternary-${name}-${manifestOf(sourceOf(name)).version}.tgz`);
  }

  empty(name: string): string {
    const project = join(this.folder, name);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }\n');
    return project;
  }

  /**
   * A project with one package, made without a registry or a compiler: other people's packages are links to the
   * checkout's. Each of ours can reach only what it declares, which is stricter than npm.
   */
  async linked(name: string): Promise<string> {
    const project = this.empty(name);
    const store = this.empty(`${name}.store`);
    const unpack = async (each: string): Promise<string> => {
      const modules = join(store, each, 'node_modules');
      const unpacked = join(modules, '@ternary', each);
      if (existsSync(unpacked)) return unpacked;
      mkdirSync(unpacked, { recursive: true });
      await run(unpacked, 'tar', ['-xzf', this.tarball(each), '--strip-components=1']);
      for (const dependency of Object.keys(manifestOf(unpacked).dependencies ?? {})) {
        const [, sibling] = dependency.split('@ternary/');
        link(
          sibling ? await unpack(sibling) : join(sourceOf(each), 'node_modules', dependency),
          join(modules, dependency),
        );
      }
      return unpacked;
    };
    link(await unpack(name), join(project, 'node_modules/@ternary', name));
    // An example may import the siblings that its package depends on, as it can under npm.
    for (const each of readdirSync(store).filter((entry) => entry !== name && entry !== 'package.json')) {
      link(await unpack(each), join(project, 'node_modules/@ternary', each));
    }
    return project;
  }
}
