// What Ternary's own apps use. It is no part of the public API, and may change in any release.
export { Cluster, type FollowOptions } from './cluster.js';
export { ClusterError, checkShared } from './errors.js';
