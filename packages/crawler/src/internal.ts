// What Ternary's own packages and apps share. It is no part of the public API, and may change in any release.

export { isCommand, mentionsAction, refusalOfAction } from './actions.js';
export { isIntranetName, mayReach, publicOnly } from './address-policy.js';
export { basicAuthorization } from './credentials.js';
export { digestOf } from './digest.js';
export { encodingOf, entriesOf, type Form, formsIn, isDisabled, serialize, submitterOf, typeOf } from './form-data.js';
export { listAddressOf, listingOf } from './json-paging.js';
export { linksToOtherPages, REST_HEADER, type Rest } from './outline.js';
export { namesMore, pageNumberOf, saysMore, saysNext } from './pagination.js';
export { positionNamed } from './position-names.js';
export { UNFINISHED_HEADER, type Unfinished } from './rendered.js';
export { isUnauthorized, pauseAfter } from './statuses.js';
export { createTransport, type Transport } from './transport.js';
export { normalizeUrl, parseWebUrl, routeOf, siteOf } from './urls.js';
export { identityOf } from './visitor.js';
