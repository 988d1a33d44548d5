// What Ternary's own packages and apps share. It is no part of the public API, and may change in any release.

export { examplesFor } from './examples/joined-lists.js';
export { type Location as PageLocation, matchKeys, matchSomeKeys } from './examples/keys.js';
export { withKnownValues } from './examples/known.js';
export { textOf } from './examples/parse.js';
export { isObject } from './examples/tree.js';
export { checkExpression, type ExpressionVerdict } from './expression-check.js';
export { isEmptyShell } from './outline.js';
export type { Placed } from './placement/placer.js';
export { type PlacementTask, placementWorker } from './placement/runner.js';
export { webAddressOf } from './web-address.js';
