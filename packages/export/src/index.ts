export { chunksOf, type Encoder, type EncoderOptions, type Output } from './encoder.js';
export { ExportError, type ExportErrorCode } from './errors.js';
export { createEncoder, type ExportFormat } from './formats.js';
export type { Join } from './join.js';
export { type TextFile, zipFiles } from './markdown/archive.js';
export { fileNamesOf } from './markdown/file-names.js';
export { markdownFile } from './markdown/front-matter.js';
export {
  type ExportTable,
  encodeTables,
  type RecordSource,
  SiteTables,
  type SiteTablesOptions,
  type SourceRecord,
  type SourceTable,
} from './site-tables.js';
export type { ExportField, Row, Shape } from './table.js';
export { type TableTyping, typeTable, untypedTable } from './typing.js';
export type { WarcDetails, WarcReason } from './warc/fault.js';
export type { ArchivedPage } from './warc/page.js';
export { readWarcFile, type WarcEntry, type WarcOptions } from './warc/read.js';
export { isWarcFile } from './warc/sniff.js';
export { encodeWarc, type WarcWriteOptions } from './warc/write.js';
