import { randomUUID } from 'node:crypto';
import type { CompiledQuery, DatabaseConnection, IsolationLevel, QueryResult } from 'kysely';
import type pg from 'pg';
import { isBlind } from '../prepared.js';
import { UndoneError } from '../transact.js';
import { explained, isDeadlock, isOutage, unreachable } from './faults.js';
import type { Sessions } from './sessions.js';
import { toParameter } from './values.js';

/** A statement that breaks its connection this often is itself the cause. */
const MAX_TRIES = 8;
/** Statements on their way at once. It bounds the memory of a transaction that only inserts. A crawl's commit has up to so many. */
const MAX_UNANSWERED = 10;

/**
 * When a connection breaks during a commit, only the server knows whether that took place. So each transaction writes
 * its number here, in its session's row. Its own id would not do: after a crash, PostgreSQL may give that to another.
 */
export const CREATE_COMMITS: string =
  'create table if not exists commits (session uuid primary key, number bigint not null, at timestamptz not null default now())';

const FORGET_OLD_SESSIONS =
  "delete from commits where session in (select session from commits where at < now() - interval '7 days' for update skip locked);";

interface Mark {
  readonly session: string;
  readonly number: number;
}

const lastMarks = new WeakMap<pg.PoolClient, Mark>();

/**
 * A statement outside a transaction is sent again if its connection breaks, so it must bear being repeated. Inside one,
 * a write that `isBlind` is not waited for, and counts no rows. If it fails, the server refuses all that follows,
 * the commit too, and the next statement that is waited for throws its error.
 */
export class Connection implements DatabaseConnection {
  readonly #sessions: Sessions;
  readonly #marksCommits: boolean;
  #client: pg.PoolClient | undefined;
  /** Of a transaction that the server has not been told of, since that can share a round trip with its first read. */
  #toBegin: IsolationLevel | undefined;
  #isInTransaction = false;
  #mark: Mark | undefined;
  readonly #unanswered: Promise<unknown>[] = [];

  constructor(sessions: Sessions, marksCommits: boolean) {
    this.#sessions = sessions;
    this.#marksCommits = marksCommits;
  }

  async executeQuery<Row>(compiled: CompiledQuery): Promise<QueryResult<Row>> {
    const ask = (client: pg.PoolClient) => client.query(compiled.sql, compiled.parameters.map(toParameter));
    if (this.#toBegin) {
      // A write must wait: if `begin` failed, it would take place alone.
      const read = await this.#open(this.#toBegin, compiled.query.kind === 'SelectQueryNode' ? ask : undefined);
      if (read) return { rows: read.rows };
    }
    if (this.#isInTransaction && isBlind(compiled) && this.#client && this.#unanswered.length < MAX_UNANSWERED) {
      const answer = ask(this.#client);
      answer.catch(() => {});
      this.#unanswered.push(answer);
      return { rows: [] };
    }
    const { rows, rowCount } = await this.#send(ask);
    return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
  }

  streamQuery(): never {
    throw new Error('Rows are read in batches, not through a cursor.');
  }

  async begin(isolation: IsolationLevel = 'read committed'): Promise<void> {
    this.#toBegin = isolation;
  }

  async commit(): Promise<void> {
    if (this.#toBegin) return this.rollback();
    try {
      await this.#send((client) => client.query('commit'));
    } catch (error) {
      this.#isInTransaction = false;
      if (!(error instanceof UndoneError && (await this.#wasCommitted()))) throw error;
    }
    this.#isInTransaction = false;
  }

  async rollback(): Promise<void> {
    this.#toBegin = undefined;
    this.#unanswered.length = 0;
    if (this.#isInTransaction) await this.#client?.query('rollback').catch(() => this.release(true));
    this.#isInTransaction = false;
  }

  release(isBroken = false): void {
    this.#client?.release(isBroken);
    this.#client = undefined;
  }

  async #open<T>(isolation: IsolationLevel, read?: (client: pg.PoolClient) => Promise<T>): Promise<T | undefined> {
    const [, answer] = await this.#send((client) =>
      Promise.all([client.query(`begin isolation level ${isolation}; ${this.#markingOn(client)}`), read?.(client)]),
    );
    [this.#toBegin, this.#isInTransaction] = [undefined, true];
    return answer;
  }

  /** Numbers the transaction, and gives the statements that store the number. */
  #markingOn(client: pg.PoolClient): string {
    if (!this.#marksCommits) return '';
    const last = lastMarks.get(client);
    const [session, number] = [last?.session ?? randomUUID(), (last?.number ?? 0) + 1];
    this.#mark = { session, number };
    lastMarks.set(client, this.#mark);
    return `${last ? '' : FORGET_OLD_SESSIONS} insert into commits values ('${session}', ${number})
      on conflict (session) do update set number = excluded.number, at = excluded.at`;
  }

  async #wasCommitted(): Promise<boolean> {
    if (!this.#mark) return false;
    const { session, number } = this.#mark;
    // A write, because that waits for the transaction if the server is still at it.
    const ask =
      'insert into commits values ($1, 0) on conflict (session) do update set at = excluded.at returning number';
    const { rows } = await this.#send((client) => client.query(ask, [session]));
    return rows[0].number === number;
  }

  async #send<T>(query: (client: pg.PoolClient) => Promise<T>): Promise<T> {
    const { name } = this.#sessions;
    const undone = (cause?: unknown) =>
      new UndoneError('unreachable', `${name} broke off a write, and undid it. Run the command again.`, { cause });
    for (let tries = 1; ; tries++) {
      if (this.#isInTransaction && !this.#client) throw undone();
      this.#client ??= await this.#sessions.take();
      try {
        const answer = query(this.#client);
        answer.catch(() => {});
        // In order, so that the error is the cause and not one of its consequences.
        for (const earlier of this.#unanswered.splice(0)) await earlier;
        return await answer;
      } catch (error) {
        // A `begin` that fails halfway leaves its session in a transaction.
        if (!this.#isInTransaction && !isOutage(error)) await this.#client.query('rollback').catch(() => {});
        if (!isOutage(error) && !isDeadlock(error)) throw explained(error, name);
        if (isOutage(error)) this.release(true);
        if (this.#isInTransaction) throw undone(error);
        if (tries === MAX_TRIES) throw unreachable(error, name, true);
      }
    }
  }
}
