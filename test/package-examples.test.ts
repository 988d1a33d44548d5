import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

/** A statement with its value in a comment. */
const CLAIM = /^(\S.*); \/\/ (.*)$/gm;

test.each(['automata', 'expressions', 'evaluation'])(
  "the examples in %s's README give the values that they show",
  (name) => {
    const cwd = fileURLToPath(new URL(`../packages/${name}/`, import.meta.url));
    const blocks = [...readFileSync(`${cwd}README.md`, 'utf8').matchAll(/```ts\n([\s\S]*?)```/g)];
    expect(blocks).not.toEqual([]);
    for (const [, code] of blocks) {
      expect(code).toMatch(CLAIM);
      // Run in the package's folder, where its name resolves to its build as it would for someone who installed it.
      const input = `import assert from 'node:assert';\n${code.replace(CLAIM, 'assert.deepStrictEqual($1, $2);')}`;
      const run = spawnSync(process.execPath, ['--input-type=module'], { cwd, input, encoding: 'utf8' });
      expect(run.status, run.stderr).toBe(0);
    }
  },
);
