// JSON-LD as plain things. Contexts are not fetched: a key's prefix is dropped, whatever it stands for.
import type { Tokens } from '@ternary/tokenizer';
import { isJsonObject, type Json, type JsonObject, listOf } from '@ternary/tokenizer';
import { byPage } from '../memo.js';
import { jsonLdScriptsOf } from './scripts.js';
import { termOf, typesOf } from './terms.js';

/** Nobody describes a thing more deeply than this, and the recursion here must end. */
const MAX_DEPTH = 40;
/** References are followed this far: from an article to its author, and on to the author's image. */
const MAX_HOPS = 2;
/** References multiply a graph. Past this many values on a page, they stay as written. */
const MAX_RESOLVED_VALUES = 50_000;

function topLevel(value: Json | undefined, depth = 0): JsonObject[] {
  return listOf(value).flatMap((each) => {
    if (!isJsonObject(each) || depth > MAX_DEPTH) return [];
    const isThing = each['@graph'] === undefined || each['@type'] !== undefined;
    return [...(isThing ? [each] : []), ...topLevel(each['@graph'], depth + 1)];
  });
}

/** The `@id` of an object that only points at a thing which is described elsewhere. */
export function referenceOf(value: Json | undefined): string | undefined {
  if (!isJsonObject(value) || typeof value['@id'] !== 'string') return undefined;
  return Object.keys(value).every((key) => key === '@id' || key === '@type') ? value['@id'] : undefined;
}

function collect(value: Json | undefined, byId: Map<string, JsonObject>, depth: number): void {
  if (depth > MAX_DEPTH) return;
  if (Array.isArray(value)) for (const each of value) collect(each, byId, depth + 1);
  if (!isJsonObject(value)) return;
  const id = value['@id'];
  if (typeof id === 'string' && !byId.has(id) && referenceOf(value) === undefined) byId.set(id, value);
  for (const inner of Object.values(value)) collect(inner, byId, depth + 1);
}

/**
 * The things that a page's JSON-LD describes, those of a `@graph` among them. Keys and types have no prefixes,
 * a `@value` stands for its object, and a reference by `@id` is replaced by its thing. There are no cycles.
 */
export const jsonLdOf: (tokens: Tokens) => readonly JsonObject[] = byPage((tokens: Tokens) => {
  const things = jsonLdScriptsOf(tokens).flatMap(({ value }) => topLevel(value));
  const byId = new Map<string, JsonObject>();
  collect(things, byId, 0);
  let room = MAX_RESOLVED_VALUES;

  const resolve = (value: Json | undefined, path: readonly Json[], hops: number): Json => {
    room--;
    if (value === undefined || path.length > MAX_DEPTH) return null;
    if (Array.isArray(value)) return value.map((each) => resolve(each, [...path, value], hops));
    if (!isJsonObject(value)) return value;
    const target = byId.get(referenceOf(value) ?? '');
    if (target && hops < MAX_HOPS && room > 0 && !path.includes(target)) return resolve(target, path, hops + 1);
    const within = [...path, value];
    const literal = value['@value'] ?? value['@list'] ?? value['@set'];
    if (literal !== undefined) return resolve(literal, within, hops);
    const types = typesOf(value);
    const entries = Object.entries(value).flatMap(([key, inner]): [string, Json][] => {
      if (key === '@context' || key === '@graph') return [];
      return [
        key === '@type' ? [key, types.length === 1 ? types[0] : types] : [termOf(key), resolve(inner, within, hops)],
      ];
    });
    return Object.fromEntries(entries);
  };
  return things.map((thing) => resolve(thing, [], 0)).filter(isJsonObject);
});
