// The ZIP container of a workbook: https://pkware.cachefly.net/webdocs/casestudies/APPNOTE.TXT, section 4.3.
import { constants, crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import { ExportError } from '../errors.js';

/** Past these a file needs ZIP64, of which spreadsheets read different dialects. */
const MAX_ZIP_BYTES = 2 ** 32 - 2;
export const MAX_ENTRIES: number = 2 ** 16 - 2;
const SIGNATURE = { entry: 0x04034b50, directory: 0x02014b50, end: 0x06054b50 };
const VERSION = 20;
const DEFLATE = 8;
const NAME_IS_UTF8 = 0x800;
/** 1 January 1980, the earliest there is. With a fixed date, the same rows give the same bytes. */
const DOS_DATE = 0x21;
const OPEN_ENDED = { finishFlush: constants.Z_SYNC_FLUSH };
const FINAL_BLOCK = deflateRawSync('');

export interface ZipEntry {
  readonly name: string;
  /** Each gives a result of `deflateSegment`. */
  readonly segments: readonly (() => Buffer)[];
}

/** Compresses text so that segments, put end to end in any order, are one deflate stream. */
export function deflateSegment(text: string): Buffer {
  return deflateRawSync(text, OPEN_ENDED);
}

export function textEntry(name: string, text: string): ZipEntry {
  const segment = deflateSegment(text);
  return { name, segments: [() => segment] };
}

function littleEndian(bytes: 2 | 4, ...values: number[]): Buffer {
  const buffer = Buffer.alloc(bytes * values.length);
  for (const [at, value] of values.entries()) buffer.writeUIntLE(value, at * bytes, bytes);
  return buffer;
}

/** Unpacks the segments once more, because a sheet's start is made last and a checksum runs from the start. */
function measure({ segments }: ZipEntry) {
  const sums = { checksum: 0, packed: FINAL_BLOCK.length, size: 0 };
  for (const segment of segments) {
    const packed = segment();
    const bytes = inflateRawSync(packed, OPEN_ENDED);
    sums.checksum = crc32(bytes, sums.checksum);
    sums.packed += packed.length;
    sums.size += bytes.length;
  }
  return sums;
}

function assertFits(amount: number, most: number): void {
  if (amount <= most) return;
  const message = 'The workbook is larger than an XLSX file can be. Export one table at a time, or use csv or parquet.';
  throw new ExportError('workbook-too-large', message);
}

export function* zip(entries: readonly ZipEntry[]): Generator<Uint8Array> {
  assertFits(entries.length, MAX_ENTRIES);
  const listings: Buffer[] = [];
  let offset = 0;
  for (const entry of entries) {
    const { checksum, packed, size } = measure(entry);
    assertFits(Math.max(size, offset + packed), MAX_ZIP_BYTES);
    const name = Buffer.from(entry.name);
    const [flags, time, extraBytes] = [name.length > entry.name.length ? NAME_IS_UTF8 : 0, 0, 0];
    const description = Buffer.concat([
      littleEndian(2, VERSION, flags, DEFLATE, time, DOS_DATE),
      littleEndian(4, checksum, packed, size),
      littleEndian(2, name.length, extraBytes),
    ]);
    const header = Buffer.concat([littleEndian(4, SIGNATURE.entry), description, name]);
    yield header;
    for (const segment of entry.segments) yield segment();
    yield FINAL_BLOCK;
    const noCommentDiskOrAttributes = Buffer.alloc(10);
    listings.push(littleEndian(4, SIGNATURE.directory), littleEndian(2, VERSION), description);
    listings.push(noCommentDiskOrAttributes, littleEndian(4, offset), name);
    offset += header.length + packed;
    assertFits(offset, MAX_ZIP_BYTES);
  }
  const directory = Buffer.concat(listings);
  const [disk, commentBytes] = [0, 0];
  yield Buffer.concat([
    directory,
    littleEndian(4, SIGNATURE.end),
    littleEndian(2, disk, disk, entries.length, entries.length),
    littleEndian(4, directory.length, offset),
    littleEndian(2, commentBytes),
  ]);
}
