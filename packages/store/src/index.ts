export { StoreError, type StoreErrorCode } from './errors.js';
