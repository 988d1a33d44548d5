// What Ternary's own packages and apps share. It is no part of the public API, and may change in any release.
export { type FlatLayout, flatLayout, LIST_SEPARATOR } from './flat.js';
export { withoutFormula } from './formula.js';
export { findJoin } from './join.js';
export { safeJson, safeText } from './safe-text.js';
export { LOOK_AHEAD } from './typing.js';
export { hasPayloadDigest } from './warc/digest.js';
