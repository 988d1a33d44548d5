// The links of stored pages.
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Outline } from '@ternary/crawler';
import { prepared } from './prepared.js';
import type { Db } from './schema.js';

const upsert = prepared((db, row: { page_id: number; data: Uint8Array }) =>
  db
    .insertInto('links')
    .values(row)
    .onConflict((conflict) => conflict.column('page_id').doUpdateSet((old) => ({ data: old.ref('excluded.data') }))),
);

/** Each link repeats the one before it, so a small window packs as well as a large one and is quicker to set up. */
const PACKING = { level: constants.Z_BEST_SPEED, windowBits: 11, memLevel: 4, chunkSize: 4096 };

export async function saveOutline(trx: Db, pageId: number, outline: Outline): Promise<void> {
  await upsert(trx, { page_id: pageId, data: deflateRawSync(JSON.stringify(outline), PACKING) });
}

export function unpackOutline(data: Uint8Array): Outline {
  return JSON.parse(inflateRawSync(data).toString());
}
