import { expect, onTestFinished, test } from 'vitest';
import { describeWithPostgres, newDatabase } from '../../../test/postgres.js';
import { openPostgres } from '../src/postgres/open.js';
import type { Db } from '../src/schema.js';
import { transact } from '../src/transact.js';

describeWithPostgres('inserts that a transaction does not wait for', () => {
  test('all take place in order, or none does and the first error is thrown', async () => {
    const { db } = await openPostgres(await newDatabase(), true);
    onTestFinished(() => db.destroy());
    const insert = (trx: Db, name: string) =>
      trx.insertInto('search_blobs').values({ name, is_packed: 0, data: Buffer.of() }).execute();
    const insertAll = (names: readonly string[]) =>
      transact(db, async (trx) => {
        for (const name of names) await insert(trx, name);
      });
    const stored = async () => (await db.selectFrom('search_blobs').select('name').execute()).map(({ name }) => name);

    // More than may be unanswered, so that the error comes with the commit, with an insert, or is itself waited for.
    const names = [...'abcdefghijkl'];
    for (const at of [1, 10, 11]) {
      await expect(insertAll(names.with(at, 'a'))).rejects.toMatchObject({ code: '23505' });
      expect(await stored()).toEqual([]);
    }
    const givenUp = transact(db, async (trx) => {
      for (const name of 'aa') await insert(trx, name);
      throw new Error('given up');
    });
    await expect(givenUp).rejects.toThrow('given up');
    await insertAll(names);
    expect(await stored()).toEqual(names);
  });
});
