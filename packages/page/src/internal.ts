// For Ternary's own packages. Nothing here is promised to others.

export { groupBy, spread } from './collections.js';
export { isApart, isTextless } from './content/blocks.js';
export { hashed, summer } from './content/layout.js';
export { parseWeights } from './content/model/judge.js';
export { referenceOf } from './embedded/json-ld.js';
export { hasUnreadScripts, jsonLdScriptsOf } from './embedded/scripts.js';
export { byObject, byString, byToken } from './memo.js';
export { between, countBelow, countBetween, includes } from './sorted.js';
