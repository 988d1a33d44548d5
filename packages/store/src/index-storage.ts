// The search index's blobs in the database.
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { BlobWriter, IndexStorage } from '@ternary/search';
import type { Db } from './schema.js';
import { transact } from './transact.js';

function blobsIn(db: Db): BlobWriter {
  return {
    async get(name) {
      const row = await db
        .selectFrom('search_blobs')
        .select(['is_packed', 'data'])
        .where('name', '=', name)
        .executeTakeFirst();
      return row?.is_packed ? inflateRawSync(row.data) : row?.data;
    },
    async put(name, bytes, isText) {
      const data = isText ? deflateRawSync(bytes, { level: constants.Z_BEST_SPEED }) : bytes;
      const row = { is_packed: Number(isText === true), data };
      await db
        .insertInto('search_blobs')
        .values({ name, ...row })
        .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
        .execute();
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
