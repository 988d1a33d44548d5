export { type Cluster, type FollowOptions, openCluster } from './cluster.js';
export { ClusterError } from './error.js';
export type { Order } from './order.js';
export { type RunningWorker, startWorker, type WorkerOptions } from './worker.js';
