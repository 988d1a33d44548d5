// A package's built declarations without their comments: what it exports, and the types that those reach.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const printer = ts.createPrinter({ removeComments: true });

/** `./internal` is for the sibling packages, and promises nothing. */
function entriesOf(folder: string): [entry: string, file: string][] {
  const { exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return Object.entries<{ types?: string }>(exports).flatMap(([entry, { types }]) =>
    types && entry !== './internal' ? [[entry, join(folder, types)]] : [],
  );
}

const isInternal = (node: ts.Node) => ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal');

function publicPartOf(declaration: ts.Node): ts.Node {
  if (ts.isVariableDeclaration(declaration)) return declaration.parent.parent;
  if (!ts.isClassDeclaration(declaration)) return declaration;
  const { modifiers, name, typeParameters, heritageClauses, members } = declaration;
  const kept = members.filter((member) => !isInternal(member));
  return ts.factory.createClassDeclaration(modifiers, name, typeParameters, heritageClauses, kept);
}

function textOf(declaration: ts.Node): string {
  return printer
    .printNode(ts.EmitHint.Unspecified, publicPartOf(declaration), declaration.getSourceFile())
    .replace(/^declare /, '')
    .replace(/^( +)override /gm, '$1')
    .replace(/"([^"'\n]*)"/g, "'$1'")
    .replace(/^ +(#private|private (?!constructor).*);\n/gm, '')
    .replace(/\[\n\s*([^[\]{}]*?)\n\s*\]/g, (_, items) => `[${items.replace(/\n\s*/g, ' ')}]`)
    .replaceAll('    ', '  ');
}

function entryReport(file: string): string {
  // Other packages stay unresolved: their names are enough here, and ours have reports of their own.
  const options = { noLib: true, types: [], module: ts.ModuleKind.NodeNext };
  const host = ts.createCompilerHost(options, true);
  host.resolveModuleNameLiterals = (literals, from) =>
    literals.map(({ text }) =>
      text.startsWith('.') ? ts.resolveModuleName(text, from, options, host) : { resolvedModule: undefined },
    );
  const program = ts.createProgram([file], options, host);
  const checker = program.getTypeChecker();
  const original = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const index = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile) as ts.Symbol;
  const exported = checker.getExportsOfModule(index).sort((a, b) => a.name.localeCompare(b.name, 'en'));

  const reached = new Set(exported.map(original));
  const isTopLevel = (node: ts.Node) => ts.isSourceFile(node.parent) || ts.isVariableDeclaration(node);
  const visit = (node: ts.Node): void => {
    if (isInternal(node)) return;
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol && original(symbol).declarations?.some(isTopLevel)) reached.add(original(symbol));
    node.forEachChild(visit);
  };
  for (const symbol of reached) symbol.declarations?.forEach(visit);

  const lines = exported.flatMap((symbol) => {
    const { name, declarations } = original(symbol);
    if (!declarations) return [`export { ${symbol.name} }; // of another package`];
    reached.delete(original(symbol));
    return declarations.map((each) => `export ${textOf(each).replace(name, symbol.name)}`);
  });
  const unnamed = [...reached].sort((a, b) => a.name.localeCompare(b.name, 'en'));
  const rest = unnamed.flatMap(({ declarations = [] }) => declarations.map(textOf));
  return [...lines, ...(rest.length > 0 ? ['', '// Not exported, but part of the above', ...rest] : [])].join('\n');
}

export function declarationsReport(folder: string, name: string): string {
  return entriesOf(folder)
    .map(([entry, file]) => `// ${name}${entry.slice(1)}\n${entryReport(file)}\n`)
    .join('\n');
}
