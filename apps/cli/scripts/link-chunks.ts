// Makes each ES module that the bundler gives into a function for `src/loader.ts`:
//
//   import { a as b } from "./x.cjs";        (async function (importChunk, require, chunkUrl) {
//   var c = b(import.meta.url);        ->    const { a: b } = await importChunk("./x.cjs");
//   export { c };                            var c = b({ url: chunkUrl }.url);
//                                            return { c: c }; })
//
// Imports are then copies. That holds since chunks form no cycle, and as long as no export is assigned again.
import { isBuiltin } from 'node:module';
import { type ExportSpecifier, type ImportSpecifier, ImportType, init, parse } from 'es-module-lexer';
import { transform } from 'esbuild';

const BINDINGS = /^import (?:([\w$]+),? )?(?:\* as ([\w$]+) |\{([^}]*)\} )?(?:from )?"/;
const DECLARATION = /^var ([\w$]+(?:, [\w$]+)*)(;| =)/gm;

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Node's own modules are required, since importing one runs all its lazy getters. */
function declarationOf({ n: specifier = '', ss, se }: ImportSpecifier, code: string): string {
  const [, first, all, names] = BINDINGS.exec(code.slice(ss, se)) as RegExpExecArray;
  const module = isBuiltin(specifier) ? `require("${specifier}")` : `(await importChunk("${specifier}"))`;
  const bindings = [
    first && `${first} = ${module}${isBuiltin(specifier) ? '' : '.default'}`,
    all && `${all} = ${module}`,
    names && `{${names.replaceAll(' as ', ': ')}} = ${module}`,
  ].filter(Boolean);
  return bindings.length > 0 ? `const ${bindings.join(', ')};` : `${module};`;
}

function editOf({ t: type, ss: start, se: end, d: bracket }: ImportSpecifier): Edit {
  if (type === ImportType.ImportMeta) return { start, end, text: '({ url: chunkUrl })' };
  return type === ImportType.Dynamic ? { start, end: bracket, text: 'importChunk' } : { start, end, text: '' };
}

/** The bundler names all exports in one statement, after the code. */
function removalOf(exports: readonly ExportSpecifier[], code: string): Edit[] {
  if (exports.length === 0) return [];
  const start = code.lastIndexOf('export {', exports[0].s);
  return [{ start, end: code.indexOf('}', start) + 1, text: '' }];
}

/** Declares the exports as constants, and rejects with esbuild's complaint about any that is not. */
async function checkConstant(exports: readonly ExportSpecifier[], code: string, sourcefile: string): Promise<void> {
  const locals = new Set(exports.map(({ ln }) => ln));
  const constant = code.replace(DECLARATION, (declaration, list: string, next) => {
    const names = list.split(', ');
    if (!names.some((name) => locals.has(name))) return declaration;
    return `const ${names.join(' = 0, ')} =${next === ';' ? ' 0;' : ''}`;
  });
  await transform(constant, { sourcefile, logLevel: 'silent', logOverride: { 'assign-to-constant': 'error' } });
}

export async function linked(code: string, path: string): Promise<string> {
  await init;
  const [imports, exports] = parse(code, path);
  if (exports.length > 0) await checkConstant(exports, code, path);
  let [body, from] = ['', 0];
  for (const { start, end, text } of [...imports.map(editOf), ...removalOf(exports, code)]) {
    body += code.slice(from, start) + text;
    from = end;
  }
  return [
    // V8 would parse an arrow function twice.
    '(async function (importChunk, require, chunkUrl) {',
    '"use strict";',
    ...imports.filter(({ t }) => t === ImportType.Static).map((each) => declarationOf(each, code)),
    body + code.slice(from),
    `return { ${exports.map(({ n, ln }) => `${n}: ${ln}`).join(', ')} };`,
    '})\n',
  ].join('\n');
}
