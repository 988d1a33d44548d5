// The bytes of an archive, unpacked one gzip member at a time (RFC 1952). Node's own gunzip runs the members together,
// and so drops the end of a sound record when the next is damaged, and cannot go on after it.
import { readSync } from 'node:fs';
import { Readable } from 'node:stream';
import { constants, crc32, createInflateRaw } from 'node:zlib';
import { cutOff, damaged, type Fault } from './fault.js';
import { GZIP_MAGIC } from './sniff.js';

const READ_BYTES = 64 * 1024;
const FIXED_HEADER_BYTES = 10;
const TRAILER_BYTES = 8;
const FLAG = { headerCrc: 2, extra: 4, name: 8, comment: 16 };

/** A member that unpacks to more than this is unpacked twice: first for its checksum. */
const MAX_HELD_BYTES = 8 * 2 ** 20;

/** Bytes of a member that is damaged. The damage may lie anywhere in it, and shows only later. */
export interface Unsound {
  readonly unsound: Buffer;
}

/** Damage comes in its place among the bytes, because throwing would end the stream. */
export type Piece = Buffer | Unsound | Fault;

function readAt(descriptor: number, position: number, length = READ_BYTES): Buffer {
  const buffer = Buffer.allocUnsafe(length);
  return buffer.subarray(0, readSync(descriptor, buffer, 0, length, position));
}

function* bytesFrom(descriptor: number, start: number): Generator<Buffer> {
  for (let position = start; ; ) {
    const chunk = readAt(descriptor, position);
    if (chunk.length === 0) return;
    position += chunk.length;
    yield chunk;
  }
}

export async function* fileBytes(descriptor: number): AsyncGenerator<Piece> {
  if (!readAt(descriptor, 0, GZIP_MAGIC.length).equals(GZIP_MAGIC)) return yield* bytesFrom(descriptor, 0);
  for (let position: number | undefined = 0; position !== undefined; ) {
    const start = readAt(descriptor, position);
    if (start.length === 0) return;
    const end: number | undefined = yield* member(descriptor, position, start);
    position = end ?? nextMember(descriptor, position + 1);
  }
}

function headerLength(start: Buffer): number | undefined {
  if (start.length < FIXED_HEADER_BYTES + 2 || !start.subarray(0, GZIP_MAGIC.length).equals(GZIP_MAGIC)) {
    return undefined;
  }
  const flags = start[GZIP_MAGIC.length];
  let length = FIXED_HEADER_BYTES;
  if (flags & FLAG.extra) length += 2 + start.readUInt16LE(length);
  for (const text of [FLAG.name, FLAG.comment]) {
    if (flags & text) length = start.indexOf(0, length) + 1;
    if (length === 0) return undefined;
  }
  return length + (flags & FLAG.headerCrc ? 2 : 0);
}

/** Returns where the member ends, unless it is damaged. */
async function* member(descriptor: number, position: number, start: Buffer): AsyncGenerator<Piece, number | undefined> {
  const fault = () => damaged(`The compressed data from byte ${position} on is damaged, so a record is left out.`);
  const header = headerLength(start);
  if (header === undefined) {
    // Zeros are the padding of a tape or a block device.
    if (start.some((byte) => byte !== 0)) yield start.length < FIXED_HEADER_BYTES + 2 ? cutOff() : fault();
    return undefined;
  }
  const data = position + header;
  let [checksum, size, held]: [number, number, Buffer[]] = [0, 0, []];
  const unpacking = unpacked(descriptor, data);
  let step = await unpacking.next();
  for (; !step.done; step = await unpacking.next()) {
    checksum = crc32(step.value, checksum);
    size += step.value.length;
    if (size > MAX_HELD_BYTES) held = [];
    else held.push(step.value);
  }
  const end = step.value;
  const trailer = end === undefined ? undefined : readAt(descriptor, end, TRAILER_BYTES);
  const hasTrailer = trailer?.length === TRAILER_BYTES;
  const isSound = hasTrailer && trailer.readUInt32LE() === checksum;
  // Damage can also make a member run on to the end of the file, through the ones behind it.
  const isCutOff = trailer !== undefined && !hasTrailer && nextMember(descriptor, position + 1) === undefined;
  // The last chunk of a damaged member is held back, so that its last record is told of once.
  let last: Buffer = Buffer.alloc(0);
  for await (const chunk of size > MAX_HELD_BYTES ? unpacked(descriptor, data) : held) {
    yield isSound || isCutOff ? chunk : { unsound: last };
    last = chunk;
  }
  if (isSound) return (end as number) + TRAILER_BYTES;
  yield* isCutOff ? [cutOff()] : [{ unsound: beforeLastRecord(last) }, fault()];
  return undefined;
}

/** Returns where the compressed data ends, unless it cannot be unpacked. */
async function* unpacked(descriptor: number, from: number): AsyncGenerator<Buffer, number | undefined> {
  const inflate = createInflateRaw({ finishFlush: constants.Z_SYNC_FLUSH });
  const source = Readable.from(bytesFrom(descriptor, from), { highWaterMark: 1 });
  source.on('error', (error) => inflate.destroy(error)).pipe(inflate);
  try {
    for await (const chunk of inflate) yield chunk;
    return from + inflate.bytesWritten;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall) throw error;
    return undefined;
  } finally {
    source.destroy();
  }
}

/** Nothing, unless the member holds several records, as when an archive was gzipped as a whole. */
function beforeLastRecord(chunk: Buffer): Buffer {
  return chunk.subarray(0, chunk.lastIndexOf('\nWARC/') + 1);
}

function nextMember(descriptor: number, from: number): number | undefined {
  for (let position = from; ; position += READ_BYTES - GZIP_MAGIC.length) {
    const chunk = readAt(descriptor, position);
    const at = chunk.indexOf(GZIP_MAGIC);
    if (at >= 0) return position + at;
    if (chunk.length < READ_BYTES) return undefined;
  }
}
