import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isWarcFile } from '@ternary/export';

const PAGE_EXTENSION = /\.(html?|xhtml|shtml|xml)$/i;
const JSON_EXTENSION = /(?<!\.wrapper)\.(jsonl?|ndjson)$/i;
/** Room for a doctype, or for the comment that a browser puts before one when it saves a page. */
const SNIFF_BYTES = 1024;
const NOT_PAGES = /^(\.|node_modules$)/;

/** By its extension, or else by how it starts: mirrors keep names such as `item.php?id=4` or none at all. */
export function looksLikePage(file: string): boolean {
  if (PAGE_EXTENSION.test(file)) return true;
  const start = Buffer.alloc(SNIFF_BYTES);
  try {
    const descriptor = openSync(file, 'r');
    try {
      readSync(descriptor, start);
    } finally {
      closeSync(descriptor);
    }
  } catch {
    return false;
  }
  const text = start.toString('utf8');
  return /^\s*</.test(text) && /<(!doctype html|html|head|body)[\s>]/i.test(text);
}

/**
 * The page-like files and the archives under a folder, in natural order (page-2 before page-10). Each real folder is entered once,
 * whatever links lead to it. What cannot be opened is listed too, so that reading it reports the reason.
 */
export function pagesIn(folder: string): string[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const entered = new Set<string>();
  const pages: string[] = [];
  const data: string[] = [];
  const pending = [folder];
  for (let path = pending.pop(); path !== undefined; path = pending.pop()) {
    let isFolder = false;
    try {
      const entry = statSync(path);
      isFolder = entry.isDirectory();
      if (entry.isFile() && (looksLikePage(path) || isWarcFile(path))) pages.push(path);
      else if (entry.isFile() && JSON_EXTENSION.test(path)) data.push(path);
      if (!isFolder || entered.has(realpathSync(path))) continue;
      entered.add(realpathSync(path));
      const names = readdirSync(path).filter((name) => !NOT_PAGES.test(name));
      for (const name of names.sort(compare).reverse()) pending.push(join(path, name));
    } catch {
      if (isFolder || PAGE_EXTENSION.test(path)) pages.push(path);
    }
  }
  // Beside pages, JSON files are their site's settings and manifests.
  return pages.length > 0 ? pages : data;
}
