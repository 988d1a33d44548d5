export { type Server, startServer } from './server.js';
export type { ServerOptions, WorkOptions } from './settings.js';
