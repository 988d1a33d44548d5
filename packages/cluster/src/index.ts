export { type Cluster, type FollowOptions, openCluster } from './cluster.js';
export { ClusterError } from './errors.js';
export type { HttpSettings, Order } from './order.js';
export { type RunningWorker, startWorker, type WorkerOptions } from './worker.js';
export { WORKER_DEFAULTS } from './worker-defaults.js';
