// The search index's blobs in the database.
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { BlobWriter, IndexStorage } from '@ternary/search';
import { fromExcluded, inBatches, prepared } from './prepared.js';
import type { Db } from './schema.js';
import { transact } from './transact.js';

const selectBlob = prepared((db, name: string) =>
  db.selectFrom('search_blobs').select(['is_packed', 'data']).where('name', '=', name),
);

type BlobRow = { name: string; is_packed: number; data: Uint8Array };

const upsertBlobs = prepared((db, rows: BlobRow[]) =>
  db
    .insertInto('search_blobs')
    .values(rows)
    .onConflict((conflict) => conflict.column('name').doUpdateSet(fromExcluded(['is_packed', 'data']))),
);

/** A segment is hundreds of small blobs, which are held back until they come to this, and then share statements. */
const HELD_BYTES = 2 ** 20;

const unpacked = (row: Omit<BlobRow, 'name'> | undefined) => (row?.is_packed ? inflateRawSync(row.data) : row?.data);

async function withBlobs<T>(trx: Db, work: (blobs: BlobWriter) => Promise<T>): Promise<T> {
  const held = new Map<string, BlobRow>();
  let heldBytes = 0;
  async function flush(): Promise<void> {
    const rows = [...held.values()];
    held.clear();
    heldBytes = 0;
    await inBatches(trx, rows, (batch) => upsertBlobs(trx, batch));
  }
  const result = await work({
    get: async (name) => unpacked(held.get(name) ?? (await selectBlob(trx, name)).at(0)),
    async put(name, bytes, isText) {
      // A copy, since the caller may use its buffer again.
      const data = Buffer.from(isText ? deflateRawSync(bytes, { level: constants.Z_BEST_SPEED }) : bytes);
      held.set(name, { name, is_packed: Number(isText === true), data });
      heldBytes += data.length;
      if (heldBytes >= HELD_BYTES) await flush();
    },
    async delete(prefix) {
      await flush();
      // Names are ASCII, and a range can use the index where LIKE may not.
      await trx.deleteFrom('search_blobs').where('name', '>=', prefix).where('name', '<', `${prefix}\u007f`).execute();
    },
  });
  await flush();
  return result;
}

/**
 * `alsoWrite` is part of each write's transaction, and can stop it by throwing. Only with it is a write tried again:
 * any other may be reading its documents from a stream.
 */
export function indexStorageIn(db: Db, alsoWrite?: (trx: Db) => Promise<void>): IndexStorage {
  return {
    get: async (name) => unpacked((await selectBlob(db, name)).at(0)),
    write(work) {
      const alone = async (trx: Db) => {
        // A write reads the manifest and then replaces it, so writers queue for this row's lock.
        await trx
          .updateTable('ternary_schema')
          .set((row) => ({ version: row.ref('version') }))
          .execute();
        await alsoWrite?.(trx);
        return withBlobs(trx, work);
      };
      return alsoWrite ? transact(db, alone) : db.transaction().execute(alone);
    },
  };
}
