// Preloaded into a measured process. Its figures cover all threads, from the start of the process.
const { writeFileSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

// A forked worker inherits the preload, and must not overwrite its parent's figures.
if (isMainThread && !process.env.TINYPOOL_WORKER_ID)
  process.on('exit', () => writeFileSync('usage.json', JSON.stringify(process.resourceUsage())));
