// What is published, tried outside the checkout and without a network.
import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { describeWithChromium } from '../chromium.js';
import { describeWithPostgres } from '../postgres.js';
import { tryCommand } from './command.js';
import { examplesOf, runExamples } from './examples.js';
import { LIBRARIES, manifestOf, Projects, root, run, sourceOf } from './projects.js';
import { typeErrors } from './types.js';

const projects = new Projects(realpathSync(mkdtempSync(join(tmpdir(), 'ternary-tarballs-'))));
beforeAll(() => projects.pack());
afterAll(() => rmSync(projects.folder, { recursive: true }));

const NEEDS = { browser: describeWithChromium, cluster: describeWithPostgres };

/** Loaded into a worker, it keeps a copy of the answers. */
const WITNESS = `
const send = process.send?.bind(process);
if (send) process.send = (answer) => {
  require('node:fs').appendFileSync('answers', require('node:v8').serialize(answer));
  return send(answer);
};`;

/** By the parser: TypeScript's quick scanner loses its way after a pattern with a backtick. */
function importsOf(file: string): string[] {
  const found = [];
  const visit = (node) => {
    // The command's chunks import through its loader.
    const isCall =
      ts.isCallExpression(node) &&
      (node.expression.kind === ts.SyntaxKind.ImportKeyword || node.expression.text === 'importChunk');
    const specifier = isCall ? node.arguments[0] : (node.moduleSpecifier ?? node.argument?.literal);
    if (specifier && ts.isStringLiteralLike(specifier)) found.push(specifier.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest));
  return found;
}

/** What the built modules and declarations of a folder import from other packages. */
function specifiersOf(dist: string): string[] {
  const modules = readdirSync(dist).filter((file) => /\.(c?js|d\.ts)$/.test(file));
  return modules
    .flatMap((file) => importsOf(join(dist, file)))
    .filter((specifier) => !specifier.startsWith('.') && !isBuiltin(specifier));
}

const packageOf = (specifier: string) => specifier.replace(/^((?:@[^/]+\/)?[^/]+).*/, '$1');

test('the root, which a git URL installs, has the version and the dependencies of the CLI', () => {
  const { version, dependencies } = manifestOf(sourceOf('cli'));
  expect(manifestOf(root).version).toBe(version);
  expect(manifestOf(root).dependencies).toEqual(dependencies);
});

describe.each([...LIBRARIES, 'cli'])('@ternary/%s', (name) => {
  let project: string;
  let installed: string;
  let specifiers: string[];
  const read = (path: string) => readFileSync(join(installed, path), 'utf8');
  const tarball = () => new Uint8Array(readFileSync(projects.tarball(name)));
  beforeAll(async () => {
    project = await projects.linked(name);
    installed = join(project, 'node_modules/@ternary', name);
    specifiers = specifiersOf(join(installed, 'dist'));
  });

  test('has the licence, and a README whose links stay in the package', () => {
    expect(read('LICENSE')).toBe(readFileSync(join(root, 'LICENSE'), 'utf8'));
    const prose = read('README.md').replace(/```[\s\S]*?```|`[^`\n]*`/g, '');
    const links = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
    expect(links.filter((target) => target.startsWith('..') || !existsSync(join(installed, target)))).toEqual([]);
    // Pages of the manual are named, since they come with the CLI alone.
    const pages = read('README.md').match(/\bdocs\/[\w/-]+\.md/g) ?? [];
    expect(pages.filter((page) => !existsSync(join(root, page)))).toEqual([]);
  });

  test('depends on what it imports, and on nothing else', () => {
    const declared = Object.keys(manifestOf(installed).dependencies ?? {});
    const imported = specifiers.map(packageOf);
    expect(imported.filter((each) => !declared.includes(each))).toEqual([]);
    expect(declared.filter((each) => !imported.includes(each) && !each.startsWith('@types/'))).toEqual([]);
  });

  test('passes publint', async () => {
    const { messages } = await publint({ pack: { tarball: tarball().buffer }, strict: true });
    expect(messages).toEqual([]);
  });

  if (name === 'cli') {
    test('scrapes the shop, searches it and serves the studio', async () => {
      await tryCommand(project, join(installed, 'dist/ternary.js'), installed);
    });

    test('has the manual, the entries of its workers, and the licences of what it bundles', () => {
      expect(readdirSync(join(installed, 'docs'))).toEqual(readdirSync(join(root, 'docs')));
      expect(readdirSync(join(installed, 'dist'))).toEqual(
        expect.arrayContaining(['page-worker.js', 'task-process.js']),
      );
      expect(read('dist/THIRD-PARTY-LICENSES.txt').split('\n')).toEqual(
        expect.arrayContaining(['WordNet', 'commander', 'parse5', 'preact']),
      );
    });
    return;
  }

  // `./internal` may change in any release, so a range of versions could break what imports it.
  test('pins the siblings whose internals it uses', () => {
    const { dependencies = {} } = manifestOf(installed);
    const internals = specifiers.filter((each) => /^@ternary\/.*\/internal$/.test(each));
    expect(internals.filter((each) => !/^\d/.test(dependencies[dirname(each)]))).toEqual([]);
  });

  // A pool whose workers cannot start does the work itself, so its results alone would prove nothing.
  if (name === 'pipeline') {
    test('has work done by its workers', async () => {
      writeFileSync(join(project, 'witness.cjs'), WITNESS);
      const pooled = examplesOf(project, name).find((code) => code.includes('new WorkerPool')) ?? '';
      const eager = pooled.replace('WorkerPool()', 'WorkerPool({ jobs: 2, bytesAWorker: 1 })');
      writeFileSync(join(project, 'eager.js'), eager);
      await run(project, process.execPath, ['--require=./witness.cjs', 'eager.js']);
      expect(readFileSync(join(project, 'answers'), 'utf8')).toContain('Jug');
    });
  }

  test('passes attw', async () => {
    const { types, entrypoints, problems } = await checkPackage(createPackageFromTarballData(tarball()));
    expect(types).toEqual({ kind: 'included' });
    expect(entrypoints['.'].resolutions['node16-esm'].resolution.fileName).toMatch(/index\.d\.ts$/);
    // The packages are ES modules only.
    expect(problems.filter(({ resolutionKind }) => !['node10', 'node16-cjs'].includes(resolutionKind))).toEqual([]);
  });

  test('has declarations that need nothing more, and that its examples fit', () => {
    expect(typeErrors(project, [`export * from '@ternary/${name}';`])).toBe('');
    expect(typeErrors(project, examplesOf(project, name), { hasNodeTypes: true })).toBe('');
  });

  (NEEDS[name] ?? describe)("its README's examples", () => {
    test('give the values that they show', () => runExamples(project, name));
  });
});
