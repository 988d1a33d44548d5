export { SchemaError, type SchemaErrorCode } from './errors.js';
export { type PageRecord, type RecordOptions, readRecord, recordOf } from './record.js';
export { SCHEMA_NAMES, type Schema, type SchemaField, schemaNamed } from './schemas.js';
