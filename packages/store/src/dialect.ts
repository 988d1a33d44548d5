import type { ColumnDataType, ColumnDefinitionBuilder, CreateTableBuilder, Expression, RawBuilder } from 'kysely';
import type { Ownership } from './ownership.js';
import type { Db } from './schema.js';

/** All that must be said differently to each database. Queries use only the SQL that both share. */
export interface Dialect {
  /** Adds the `id` column, which counts up by itself. */
  withId<T extends string>(table: CreateTableBuilder<T>): CreateTableBuilder<T, 'id'>;
  /** Of a column that holds such an id. */
  readonly id: ColumnDataType;
  readonly bytes: ColumnDataType;
  /** Text that sorts by its bytes. */
  readonly orderedText: ColumnDataType | Expression<unknown>;
  /** The time so long from now, as `toISOString` gives it, by the clock that all its users share. */
  timeIn(ms: number): RawBuilder<string>;
  tableNames(db: Db): Promise<string[]>;
  /** Keeps other migrations out until this transaction ends, and makes the place for the tables. */
  beginMigration?(trx: Db): Promise<void>;
  /** Makes a table's ids count on from those that were copied into it. */
  resumeIds?(trx: Db, table: string): Promise<void>;
  /** Gives `read` the database as it is at one moment. */
  readSnapshot(db: Db, read: (snapshot: Db) => Promise<void>): Promise<void>;
}

/** An open database of either kind. */
export interface Database {
  readonly db: Db;
  /** For messages: it has no password. */
  readonly name: string;
  readonly dialect: Dialect;
  readonly ownership: Ownership;
}

export function required(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull();
}

export function fromZero(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull().defaultTo(0);
}

export function keyOf(target: string): (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder {
  return (column) => column.notNull().references(target).onDelete('cascade');
}
