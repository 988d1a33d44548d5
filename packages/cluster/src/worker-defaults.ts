// Apart from the worker, so that a command's help can show them without loading it.
export const WORKER_DEFAULTS: { readonly maxRequests: number; readonly maxSites: number } = {
  maxRequests: 64,
  maxSites: 4,
};
