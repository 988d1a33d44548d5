export { type Column as TreeColumn, columnsOf, sharedPatterns } from './columns.js';
export { LearnerError, type LearnerErrorCode } from './errors.js';
export {
  type ExpressionPart,
  printTemplateExpression,
  type TemplateExpression,
  templateExpression,
} from './expression.js';
export { type Fingerprint, fingerprint } from './fingerprint.js';
export { type GroupOptions, groupByTemplate, templateMatcher } from './grouping.js';
export { type Capture, type MatchOptions, matchTemplateExpression } from './match.js';
export type { Fragment, TernaryNode } from './node.js';
export { buildTree, type TreeOptions } from './tree.js';
