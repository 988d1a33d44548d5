// Weights as a TypeScript module. They are strings, which load faster than literals and which no formatter unfolds.
import { writeFileSync } from 'node:fs';
import type { Trees } from '../src/content/model/trees.js';

const wrapped = (text: string): string => text.replace(/(.{1,119})( |$)/g, '$1\n').trimEnd();

export function weightsSource(weights: ReadonlyMap<string, number>): string {
  return wrapped(
    [...weights]
      .sort(([, a], [, b]) => a - b)
      .map(([word, weight]) => `${word}=${weight}`)
      .join(' '),
  );
}

/** As `parseTrees` reads them. */
export function treesSource({ depth, columns, features, thresholds, leaves }: Trees): string {
  return [[depth], columns, features, thresholds, leaves]
    .map((part) => wrapped(Array.from<unknown>(part).join(' ')))
    .join('\n\n');
}

export function writeWeights(file: URL, trainer: string, credit: string, sources: Record<string, string>): void {
  const constants = Object.entries(sources).map(([name, source]) => `export const ${name}: string = \`${source}\`;\n`);
  writeFileSync(file, `// Written by ${trainer}.\n// ${credit}\n\n${constants.join('\n')}`);
}
