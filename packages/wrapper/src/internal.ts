// For Ternary's own packages. Nothing here is promised to others.
export { groupBy, spread } from './collections.js';
