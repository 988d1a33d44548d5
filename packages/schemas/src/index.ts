export { type Agreement, agreementsOf, type Finding } from './agree.js';
export { SchemaError, type SchemaErrorCode } from './errors.js';
export { type Guess, guesserOf } from './guesses.js';
export { MAX_FIELDS, schemaOfJsonSchema } from './json-schema.js';
export { isNameOfKind, kindNamed, kindsNamed } from './kinds/terms.js';
export { type PageRecord, type RecordOptions, readRecord, recordOf } from './record.js';
export {
  fieldNamed,
  fieldOfKind,
  forGivenPages,
  isContent,
  isKindOf,
  SCHEMA_NAMES,
  type Schema,
  type SchemaField,
  type SchemaName,
  type STANDARD_FIELDS,
  schemaNamed,
  schemaOfNames,
} from './schemas.js';
export { type FoundKind, kindsOn, mayBeOfKind } from './survey.js';
export { derived, type Found, inOneSpelling, sourceOf } from './uniform.js';
