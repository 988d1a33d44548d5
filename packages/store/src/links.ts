// The links of stored pages.
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Outline } from '@ternary/crawler';
import type { Db } from './schema.js';

export async function saveOutline(trx: Db, pageId: number, outline: Outline): Promise<void> {
  const data = deflateRawSync(JSON.stringify(outline), { level: constants.Z_BEST_SPEED });
  await trx
    .insertInto('links')
    .values({ page_id: pageId, data })
    .onConflict((conflict) => conflict.column('page_id').doUpdateSet((row) => ({ data: row.ref('excluded.data') })))
    .execute();
}

export function unpackOutline(data: Uint8Array): Outline {
  return JSON.parse(inflateRawSync(data).toString());
}
