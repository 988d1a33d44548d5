// A peer of bench/schema.mjs, used as its README says.
import { readFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Readability } from '@mozilla/readability';
import { JSDOM, VirtualConsole } from 'jsdom';

for (const file of process.argv.slice(2)) {
  const { window } = new JSDOM(readFileSync(file), { virtualConsole: new VirtualConsole() });
  console.log(JSON.stringify(new Readability(window.document).parse()));
  window.close();
  // jsdom frees a window only in a later turn.
  await nextTurn();
}
