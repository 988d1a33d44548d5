// For Ternary's own packages. Nothing here is promised to others.
export { referenceOf } from './embedded/json-ld.js';
export { jsonLdScriptsOf } from './embedded/scripts.js';
export { byObject } from './memo.js';
