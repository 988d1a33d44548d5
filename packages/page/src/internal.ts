// For Ternary's own packages. Nothing here is promised to others.
export { referenceOf } from './embedded/json-ld.js';
export { jsonLdScriptsOf } from './embedded/scripts.js';
export { byObject, byString, byToken } from './memo.js';
export { between, countBelow, countBetween, includes } from './sorted.js';
