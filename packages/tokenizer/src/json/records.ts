// Where a JSON document has its records.
import { isJsonObject, type Json, type JsonObject } from './values.js';

/** The words under which APIs tell of the answer, and not of its subject. */
const ENVELOPE =
  /^(meta(data)?|links?|pag(ing|ination|er|einfo)|(nb|num|total)pages|(current|last|first|next|prev|previous|per)?page(size|count|number|num|token|url)?|(next|prev|previous|first|last)(url|link|cursor|offset|token)?|self|total\w*|(odata|results?|items?)?count|nb\w+|limit|offset|skip|start|(start|end)?cursor|after|before|has(more|next|previous|prev)\w*|continue|batchcomplete|ok|success|statuscode|errors?|warnings?|took|timedout|shards|(query|elapsed)ms|requestid|timestamp|generatedat|facets?\w*|aggregations|filters|columns|included|odata\w+|jsonapi|apiversion)$/;
const USUAL =
  /^(data|items|results?|records|hits|rows|edges|nodes|features|entries|docs|value|content|list|children)$/i;
/** A list under a usual name beats one that holds up to this many times as much. */
const USUAL_WEIGHT = 4;
/** Records are sought this deep, and their values counted this deep again. */
const MAX_DEPTH = 8;

export interface RecordList {
  /** The list itself, as the document has it. */
  readonly list: readonly Json[];
  readonly records: readonly JsonObject[];
  /** Whether its key is one that APIs keep for their records, or it is the whole document. */
  readonly isUsual: boolean;
}

/** Whether a key, in any spelling, is one such as `total`, `next_cursor` or `_links`. */
export function isEnvelopeKey(key: string): boolean {
  return !key.includes('[') && ENVELOPE.test(key.toLowerCase().replace(/[^a-z]/g, ''));
}

function valuesIn(value: Json | undefined, depth: number): number {
  const parts = Array.isArray(value) ? value : isJsonObject(value) ? Object.values(value) : undefined;
  return parts && depth < MAX_DEPTH ? parts.reduce((sum: number, part) => sum + valuesIn(part, depth + 1), 0) : 1;
}

/** The list of objects that holds the most, of those that are inside no other list. It may be empty. */
export function recordsIn(document: Json): RecordList | undefined {
  let best: (RecordList & { score: number }) | undefined;
  function visit(value: Json | undefined, isUsual: boolean, depth: number): void {
    if (Array.isArray(value)) {
      const records = value.filter(isJsonObject);
      const score = (isUsual ? USUAL_WEIGHT : 1) * (1 + valuesIn(records, 0));
      if (2 * records.length >= value.length && score > (best?.score ?? 0))
        best = { list: value, records, isUsual, score };
    } else if (isJsonObject(value) && depth < MAX_DEPTH) {
      for (const [key, its] of Object.entries(value)) if (!isEnvelopeKey(key)) visit(its, USUAL.test(key), depth + 1);
    }
  }
  visit(document, true, 0);
  return best;
}
