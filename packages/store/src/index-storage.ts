// The search index's blobs in the database.
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { BlobWriter, IndexStorage } from '@ternary/search';
import type { Db } from './schema.js';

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

/** `alsoWrite` is part of each write's transaction, and can stop it by throwing. */
export function indexStorageIn(db: Db, alsoWrite?: (trx: Db) => Promise<void>): IndexStorage {
  return {
    get: blobsIn(db).get,
    write: (work) =>
      db.transaction().execute(async (trx) => {
        await alsoWrite?.(trx);
        return work(blobsIn(trx));
      }),
  };
}
