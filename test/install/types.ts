import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { root } from './projects.js';

const STRICT: ts.CompilerOptions = {
  strict: true,
  exactOptionalPropertyTypes: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.NodeNext,
  noEmit: true,
};

/** The standard library and Node's types are most of each program, and are parsed once. */
const parsed = new Map<string, ts.SourceFile | undefined>();

export function compilerHost(options: ts.CompilerOptions, project: string): ts.CompilerHost {
  const disk = ts.createCompilerHost(options);
  return {
    ...disk,
    getCurrentDirectory: () => project,
    getSourceFile(path, version) {
      if (!parsed.has(path)) parsed.set(path, disk.getSourceFile(path, version));
      return parsed.get(path);
    },
  };
}

/** What a strict compiler says of these modules of a project, and of our declarations that they reach. */
export function typeErrors(project: string, modules: readonly string[], { hasNodeTypes = false } = {}): string {
  const files = modules.map((code, nth) => {
    const file = join(project, `${hasNodeTypes ? 'node' : 'bare'}-${nth}.ts`);
    writeFileSync(file, code);
    return file;
  });
  const types = hasNodeTypes ? { types: ['node'], typeRoots: [join(root, 'node_modules/@types')] } : { types: [] };
  const options = { ...STRICT, ...types };
  const host = compilerHost(options, project);
  const program = ts.createProgram(files, options, host);
  const ours = program
    .getSourceFiles()
    .filter(({ fileName }) => files.includes(fileName) || fileName.includes('/@ternary/'));
  return ts.formatDiagnostics(
    [...program.getOptionsDiagnostics(), ...ours.flatMap((file) => ts.getPreEmitDiagnostics(program, file))],
    host,
  );
}
