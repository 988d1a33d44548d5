// The JSON in a page's scripts, as it is written.
import type { Json, Tokens } from '@ternary/tokenizer';
import { byPage } from '../memo.js';
import { jsonIn } from './json.js';

/** Parsed JSON takes up to twenty times its length, so each kind of script is read up to this many characters in all. */
const MAX_JSON_LENGTH = 8 * 2 ** 20;

const ASSIGNMENT = /^\s*(?:(?:var|let|const)\s+|(?:window|self|globalThis)\.)([\w$.]{1,80})\s*=\s*(?=\{)/;

export interface JsonScript {
  /** The global that it is assigned to, or the script's id. */
  readonly id: string | undefined;
  readonly value: Json;
}

/** Whether a script was left out for want of room. */
type Scripts = { readonly found: readonly JsonScript[]; readonly hasUnread: boolean };

function scriptsOf(tokens: Tokens, linked: boolean): Scripts {
  const found: JsonScript[] = [];
  let [room, hasUnread] = [MAX_JSON_LENGTH, false];
  for (let at = tokens.nextElement('script', 0); at >= 0; at = tokens.nextElement('script', at + 1)) {
    const type = tokens.attribute(at, 'type')?.toLowerCase() ?? '';
    if (type.includes('ld+json') !== linked) continue;
    const text = tokens.rawText(at);
    const assigned = ASSIGNMENT.exec(text)?.[1];
    if (!(assigned || type.includes('json'))) continue;
    hasUnread ||= text.length > room;
    if (text.length > room) continue;
    room -= text.length;
    const value = jsonIn(text, linked);
    if (value !== null) found.push({ id: assigned ?? tokens.attribute(at, 'id'), value });
  }
  return { found, hasUnread };
}

const linkedOf = byPage((tokens: Tokens) => scriptsOf(tokens, true));
const othersOf = byPage((tokens: Tokens) => scriptsOf(tokens, false));

/** Whether the page has more JSON-LD, or more state, than is read. */
export function hasUnreadScripts(tokens: Tokens, source: 'json-ld' | 'state'): boolean {
  return (source === 'state' ? othersOf : linkedOf)(tokens).hasUnread;
}

/** A page's JSON-LD scripts. A faulty one is repaired if it can be. */
export const jsonLdScriptsOf: (tokens: Tokens) => readonly JsonScript[] = (tokens) => linkedOf(tokens).found;

/** A framework's state: JSON blocks such as `__NEXT_DATA__`, and objects that are assigned to a global. */
export const stateOf: (tokens: Tokens) => readonly JsonScript[] = (tokens) => othersOf(tokens).found;
