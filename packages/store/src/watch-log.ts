// Watches, and the outbox of their messages. Settings, memory and messages are any JSON.
import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import { hasDied, processName } from './ownership.js';
import type { Db, Schema } from './schema.js';
import { transact } from './transact.js';

/** The watch of a process that was killed on another machine is taken up after this long. Learning may block for a good part of it. */
const LEASE_MS = 300_000;

export interface StoredWatch {
  readonly id: number;
  readonly name: string;
  readonly settings: unknown;
  readonly memory: unknown;
  readonly turn: number;
  readonly isPaused: boolean;
  readonly dueAt: string;
  readonly ranAt: string | null;
  readonly isRunning: boolean;
}

export interface Delivery {
  readonly messageId: number;
  readonly target: number;
  readonly tries: number;
  /** Null once it has arrived. */
  readonly dueAt: string | null;
  readonly failure: string | null;
}

export interface StoredMessage {
  readonly id: number;
  readonly body: unknown;
  readonly deliveries: readonly Delivery[];
}

const DELIVERY = ['message_id as messageId', 'target', 'tries', 'deliveries.due_at as dueAt', 'failure'] as const;

const inMs = (ms: number) => new Date(Date.now() + ms).toISOString();

function watchOf({ id, name, turn, owner, ...row }: Selectable<Schema['watches']>): StoredWatch {
  return {
    ...{ id, name, turn, settings: JSON.parse(row.settings), memory: JSON.parse(row.memory) },
    ...{ isPaused: row.is_paused === 1, dueAt: row.due_at, ranAt: row.ran_at },
    isRunning: owner !== null && (row.leased_until ?? '') > inMs(0) && !hasDied(owner),
  };
}

export class WatchLog {
  readonly #db: Db;

  /** @internal */
  constructor(db: Db) {
    this.#db = db;
  }

  /** False if the name is taken. */
  async add({
    name,
    settings,
    memory,
    dueAt,
  }: Pick<StoredWatch, 'name' | 'settings' | 'memory' | 'dueAt'>): Promise<boolean> {
    const row = { name, settings: JSON.stringify(settings), memory: JSON.stringify(memory), due_at: dueAt };
    const adding = this.#db
      .insertInto('watches')
      .values(row)
      .onConflict((conflict) => conflict.doNothing());
    return (await adding.returning('id').executeTakeFirst()) !== undefined;
  }

  async list(): Promise<StoredWatch[]> {
    return (await this.#db.selectFrom('watches').selectAll().orderBy('id').execute()).map(watchOf);
  }

  async setPaused(id: number, isPaused: boolean): Promise<void> {
    await this.#db
      .updateTable('watches')
      .set({ is_paused: Number(isPaused) })
      .where('id', '=', id)
      .execute();
  }

  async remove(id: number): Promise<void> {
    await this.#db.deleteFrom('watches').where('id', '=', id).execute();
  }

  /** Gives `work` the watch as it then is, to itself. Undefined if another is at work on it, or it is gone. */
  async hold<T>(id: number, work: (watch: StoredWatch) => Promise<T>): Promise<T | undefined> {
    const owner = `${randomUUID()}:${processName()}`;
    const found = await this.#db.selectFrom('watches').selectAll().where('id', '=', id).executeTakeFirst();
    if (!found || watchOf(found).isRunning) return undefined;
    const ownedBy = (name: string | null) =>
      this.#db
        .updateTable('watches')
        .where('id', '=', id)
        .where('owner', name === null ? 'is' : '=', name);
    const held = await ownedBy(found.owner)
      .set({ owner, leased_until: inMs(LEASE_MS) })
      .returningAll()
      .executeTakeFirst();
    if (!held) return undefined;
    // If either fails, the lease lapses.
    const renew = () =>
      ownedBy(owner)
        .set({ leased_until: inMs(LEASE_MS) })
        .execute()
        .catch(() => {});
    const timer = setInterval(renew, LEASE_MS / 10);
    try {
      return await work(watchOf(held));
    } finally {
      clearInterval(timer);
      await ownedBy(owner)
        .set({ owner: null })
        .execute()
        .catch(() => {});
    }
  }

  /** Ends a run: what it has seen and what it has to tell are stored together. False if another run has ended since it began. */
  endTurn(
    { id, turn }: StoredWatch,
    next: Pick<StoredWatch, 'memory' | 'dueAt' | 'ranAt'>,
    message?: { body: unknown; targets: number },
  ): Promise<boolean> {
    return transact(this.#db, async (trx) => {
      const change = { turn: turn + 1, memory: JSON.stringify(next.memory), due_at: next.dueAt, ran_at: next.ranAt };
      const ended = trx.updateTable('watches').set(change).where('id', '=', id).where('turn', '=', turn);
      if (!(await ended.returning('id').executeTakeFirst())) return false;
      if (!message) return true;
      const added = await trx
        .insertInto('messages')
        .values({ watch_id: id, body: JSON.stringify(message.body) })
        .returning('id')
        .executeTakeFirstOrThrow();
      for (let target = 0; target < message.targets; target++)
        await trx.insertInto('deliveries').values({ message_id: added.id, target, due_at: next.ranAt }).execute();
      return true;
    });
  }

  /** The latest first. */
  async messages(watchId: number, limit: number): Promise<StoredMessage[]> {
    const latest = this.#db.selectFrom('messages').where('watch_id', '=', watchId).orderBy('id', 'desc').limit(limit);
    const deliveries = await this.#db
      .selectFrom('deliveries')
      .select(DELIVERY)
      .where('message_id', 'in', latest.select('id'))
      .orderBy('target')
      .execute();
    return (await latest.select(['id', 'body']).execute()).map(({ id, body }) => ({
      id,
      body: JSON.parse(body),
      deliveries: deliveries.filter(({ messageId }) => messageId === id),
    }));
  }

  /** What has yet to arrive, the oldest first. */
  outbox(watchId: number): Promise<Delivery[]> {
    const all = this.#db.selectFrom('deliveries').innerJoin('messages', 'messages.id', 'message_id').select(DELIVERY);
    return all
      .where('deliveries.due_at', 'is not', null)
      .where('watch_id', '=', watchId)
      .orderBy('message_id')
      .orderBy('target')
      .execute();
  }

  async bodyOf(messageId: number): Promise<unknown> {
    const query = this.#db.selectFrom('messages').select('body').where('id', '=', messageId);
    return JSON.parse((await query.executeTakeFirstOrThrow()).body);
  }

  async noteTry({ messageId, target, tries, dueAt, failure }: Delivery): Promise<void> {
    await this.#db
      .updateTable('deliveries')
      .set({ tries, due_at: dueAt, failure })
      .where('message_id', '=', messageId)
      .where('target', '=', target)
      .execute();
  }
}
