// The search index's blobs in the database.
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { BlobWriter, IndexStorage } from '@ternary/search';
import { prepared } from './prepared.js';
import type { Db } from './schema.js';
import { transact } from './transact.js';

const selectBlob = prepared((db, name: string) =>
  db.selectFrom('search_blobs').select(['is_packed', 'data']).where('name', '=', name),
);

const upsertBlob = prepared((db, row: { name: string; is_packed: number; data: Uint8Array }) =>
  db
    .insertInto('search_blobs')
    .values(row)
    .onConflict((conflict) =>
      conflict
        .column('name')
        .doUpdateSet(({ ref }) => ({ is_packed: ref('excluded.is_packed'), data: ref('excluded.data') })),
    ),
);

function blobsIn(db: Db): BlobWriter {
  return {
    async get(name) {
      const [row] = await selectBlob(db, name);
      return row?.is_packed ? inflateRawSync(row.data) : row?.data;
    },
    async put(name, bytes, isText) {
      const data = isText ? deflateRawSync(bytes, { level: constants.Z_BEST_SPEED }) : bytes;
      await upsertBlob(db, { name, is_packed: Number(isText === true), data });
    },
    async delete(prefix) {
      // Names are ASCII, and a range can use the index where LIKE may not.
      await db.deleteFrom('search_blobs').where('name', '>=', prefix).where('name', '<', `${prefix}\u007f`).execute();
    },
  };
}

/**
 * `alsoWrite` is part of each write's transaction, and can stop it by throwing. Only with it is a write tried again:
 * any other may be reading its documents from a stream.
 */
export function indexStorageIn(db: Db, alsoWrite?: (trx: Db) => Promise<void>): IndexStorage {
  return {
    get: blobsIn(db).get,
    write(work) {
      const alone = async (trx: Db) => {
        // A write reads the manifest and then replaces it, so writers queue for this row's lock.
        await trx
          .updateTable('ternary_schema')
          .set((row) => ({ version: row.ref('version') }))
          .execute();
        await alsoWrite?.(trx);
        return work(blobsIn(trx));
      };
      return alsoWrite ? transact(db, alone) : db.transaction().execute(alone);
    },
  };
}
