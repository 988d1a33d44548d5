export type { ColumnType, Measure, Money, Stock } from '@ternary/values';
export { isRetired, schemaOfWrapper } from './ask/schema-of.js';
export { editFields, type FieldEdits } from './edit.js';
export { WrapperError, type WrapperErrorCode } from './errors.js';
export type { Examples, ExampleValue } from './examples.js';
export { type ExplainOptions, type Explanation, explain } from './explain/explain.js';
export type { FieldExplanation } from './explain/fields.js';
export { type Place, type PlaceOptions, placesOf } from './explain/places.js';
export { type ExtractOptions, extract } from './extract.js';
export { openFieldsOf } from './field-names.js';
export type { Field, GroupField, RecordsField, ValueField, ValuesField, Wrapper } from './format.js';
export { columnsAsked } from './json/asked.js';
export { type LearnOptions, type LearnWarning, learn } from './learn.js';
export { type NewKeyOptions, NewKeys } from './new-keys.js';
export { jsonSchemaOf, type RecordOptions, type RecordSchema } from './record-schema.js';
export { typeScriptOf } from './record-source.js';
export { acceptRepair } from './repair/accept.js';
export { type Repair, type RepairOptions, repair } from './repair/repair.js';
export type { FieldRepair } from './repair/report.js';
export type { Data, Result, Value, Warning } from './result.js';
export { rowListOf } from './rows.js';
export { schemaSoughtBy, templatesOf, withTemplate, wrapperForGivenPages, wrapperOfSchema } from './schema-layout.js';
export { type Shift, ShiftDetector } from './shift.js';
export { type Comparison, compareExamples, unfollowed } from './teach/compare.js';
export {
  statedTypingOf,
  type TypedData,
  type TypedResult,
  type TypedValue,
  type Typing,
  type TypingOptions,
  typeResults,
} from './typed.js';
export { spreadByAddress } from './view/address.js';
export { type EmbeddedData, embeddedDataOf } from './view/numbering.js';
export { type PageToken, viewsOf } from './view/page-token.js';
export { type Page, type PageInput, type PageLimits, tokensOf } from './view/parsed-page.js';
export { parseWrapper, serializeWrapper } from './wrapper-file.js';
