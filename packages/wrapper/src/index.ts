export type { Data, Value } from './apply/fields.js';
export { WrapperError, type WrapperErrorCode } from './errors.js';
export { extract, type Result, type Warning } from './extract.js';
export type { Field, Wrapper } from './format.js';
export { type LearnOptions, type LearnWarning, learn } from './learn.js';
export type { Page, PageInput, PageLimits } from './page/parsed-page.js';
export type { Examples, ExampleValue } from './teach/shape.js';
export { parseWrapper, serializeWrapper } from './wrapper-file.js';
