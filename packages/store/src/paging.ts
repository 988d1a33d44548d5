/** Rows read at once: enough to make a query's cost vanish, and few enough to hold when each has a long record. */
export const BATCH_ROWS = 200;

/**
 * All rows of a query, in bounded memory and with no cursor held open, so that the reader may write between them.
 * `next` gives the rows whose `cursor` is greater than its argument, in that order.
 */
export async function* paged<Row extends { cursor: string }>(
  next: (after: string) => { limit(rows: number): { execute(): Promise<Row[]> } },
  onBatch?: (rows: readonly Row[]) => void,
): AsyncGenerator<Row> {
  for (let after = ''; ; ) {
    const rows = await next(after).limit(BATCH_ROWS).execute();
    onBatch?.(rows);
    yield* rows;
    if (rows.length < BATCH_ROWS) return;
    after = rows[rows.length - 1].cursor;
  }
}
