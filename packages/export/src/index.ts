export { ExportError, type ExportErrorCode } from './errors.js';
export type { WarcReason } from './warc/fault.js';
export type { ArchivedPage } from './warc/page.js';
export { isWarcFile, readWarcFile, type WarcEntry, type WarcOptions } from './warc/read.js';
export { encodeWarc, type WarcWriteOptions } from './warc/write.js';
