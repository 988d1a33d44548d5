import type { ColumnDataType, ColumnDefinitionBuilder, CreateTableBuilder, Expression } from 'kysely';

/** All that the migrations must say differently for each database. Queries use only the SQL that both share. */
export interface ColumnTypes {
  /** Adds the `id` column, which counts up by itself. */
  withId<T extends string>(table: CreateTableBuilder<T>): CreateTableBuilder<T, 'id'>;
  readonly bytes: ColumnDataType;
  /** Text that sorts by its bytes. */
  readonly orderedText: ColumnDataType | Expression<unknown>;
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
