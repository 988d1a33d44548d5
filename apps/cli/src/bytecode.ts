// A chunk's bytecode, followed by a checksum of it and its source. V8 itself compares only the source's length, so it
// would run an earlier build's code, and it crashes on a damaged file.
import { readFileSync, writeFileSync } from 'node:fs';
import zlib from 'node:zlib';

const CHECKSUM_BYTES = 4;

/** V8 would also take the bytecode of some other releases of Node, and might crash on it. */
function fileOf(chunk: string): string {
  return `${chunk}.${process.version}-${process.arch}.bytecode`;
}

function checksumOf(source: Buffer, bytecode: Buffer): number {
  return zlib.crc32(bytecode, zlib.crc32(source));
}

export function writeBytecode(chunk: string, source: Buffer, bytecode: Buffer): void {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(checksumOf(source, bytecode));
  writeFileSync(fileOf(chunk), Buffer.concat([bytecode, checksum]));
}

/** Undefined unless it is whole, and was made from this source. */
export function readBytecode(chunk: string, source: Buffer): Buffer | undefined {
  try {
    const file = readFileSync(fileOf(chunk));
    const bytecode = file.subarray(0, -CHECKSUM_BYTES);
    return file.readUInt32LE(bytecode.length) === checksumOf(source, bytecode) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}
