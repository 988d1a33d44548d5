// Runs the built command again and again in one process. See residents.ts.
import { pathToFileURL } from 'node:url';

const [entry, mark] = process.argv.slice(2);
let runs = 0;

process.on('message', async ({ cwd, args }) => {
  process.chdir(cwd);
  process.argv = [process.execPath, entry, ...args];
  // A command has ended when a process of its own would: when nothing is left to wait for.
  process.channel.unref();
  process.once('beforeExit', () => {
    process.channel.ref();
    process.removeAllListeners('uncaughtException');
    for (const stream of [process.stdout, process.stderr]) {
      stream.removeAllListeners('error').write(`${mark}${process.exitCode ?? 0}\n`);
    }
    process.exitCode = undefined;
  });
  // The query has the entry evaluated anew. What it imports stays loaded.
  await import(`${pathToFileURL(entry)}?run=${runs++}`);
});
process.on('disconnect', () => process.exit());
