// What Ternary's own packages and apps share. It is no part of the public API, and may change in any release.
export { mayReach, publicOnly } from './address-policy.js';
export { pauseAfter } from './statuses.js';
export { createTransport, type Transport } from './transport.js';
export { normalizeUrl, parseWebUrl, siteOf } from './urls.js';
export { identityOf } from './visitor.js';
