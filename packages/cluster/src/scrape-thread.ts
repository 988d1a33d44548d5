// Each order is driven in a thread of its own. Learning blocks for seconds, in which a worker's main thread must go on
// making requests and renewing its jobs' locks.
import { parentPort, workerData } from 'node:worker_threads';
import { drive } from './drive.js';
import { Link } from './link.js';
import type { OrderKey } from './orders.js';

const { url, key }: { url: string; key: OrderKey } = workerData;
await drive(await Link.open(url, { reconnectMs: Infinity }), key);
// The worker then ends this thread, and with it the connections.
parentPort?.postMessage('done');
