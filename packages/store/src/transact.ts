import type { Kysely } from 'kysely';
import { StoreError } from './errors.js';

/** A transaction that is undone this often is itself the cause. */
const MAX_TRIES = 8;

/** The server undid a transaction, for a broken connection or a deadlock. */
export class UndoneError extends StoreError {}

/** Runs `work` in one transaction, and again if that is undone. So it must change nothing but the database. */
export async function transact<Tables, T>(db: Kysely<Tables>, work: (trx: Kysely<Tables>) => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await db.transaction().execute(work);
    } catch (error) {
      if (!(error instanceof UndoneError) || tries === MAX_TRIES) throw error;
    }
  }
}
