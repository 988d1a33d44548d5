// A peer of bench/schema.mjs. It only loads each page.
import { readFileSync } from 'node:fs';
import { loadBuffer } from 'cheerio';

for (const file of process.argv.slice(2)) console.log(loadBuffer(readFileSync(file)).root().length);
