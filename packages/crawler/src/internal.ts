// What Ternary's own packages and apps share. It is no part of the public API, and may change in any release.
export { mayReach } from './address-policy.js';
export { answerRelayed, createRelayFetcher, type RelayedAnswer, type RelayedRequest } from './relay.js';
export { pauseAfter } from './statuses.js';
export { createTransport, type Transport } from './transport.js';
export { normalizeUrl, parseWebUrl } from './urls.js';
export { identityOf } from './visitor.js';
