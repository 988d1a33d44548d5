import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readBytecode, writeBytecode } from '../src/bytecode.js';

test('bytecode is given only if it is whole, and was made from the same source', () => {
  const folder = mkdtempSync(join(tmpdir(), 'ternary-bytecode-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [chunk, source, bytecode] = [join(folder, 'chunk.cjs'), Buffer.from('1 + 1'), Buffer.from('compiled')];
  expect(readBytecode(chunk, source)).toBeUndefined();
  writeBytecode(chunk, source, bytecode);
  expect(readBytecode(chunk, source)).toEqual(bytecode);
  expect(readBytecode(chunk, Buffer.from('1 + 2'))).toBeUndefined();

  const path = join(folder, readdirSync(folder)[0]);
  const whole = readFileSync(path);
  for (const damaged of [Buffer.from(whole).fill(0, 2, 4), whole.subarray(0, -1), Buffer.of()]) {
    writeFileSync(path, damaged);
    expect(readBytecode(chunk, source)).toBeUndefined();
  }
});
