// A peer of bench/schema.mjs. It only loads each page.
import { readFileSync } from 'node:fs';
import { load } from 'cheerio';

for (const file of process.argv.slice(2)) console.log(load(readFileSync(file, 'utf8')).root().length);
