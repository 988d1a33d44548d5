import { setImmediate as nextTurn } from 'node:timers/promises';

/** Gives the row of one key. Keys that are asked for in one turn of the event loop, or during one `read`, share the next. */
export function gathered<Row extends { key: string }>(
  read: (keys: string[]) => Promise<Row[]>,
): (key: string) => Promise<Row | undefined> {
  let batch: { keys: Set<string>; rows: Promise<Row[]> } | undefined;
  let last: Promise<unknown> = Promise.resolve();
  return async (key) => {
    if (!batch) {
      const keys = new Set<string>();
      const rows = last.then(nextTurn).then(() => {
        batch = undefined;
        return read([...keys]);
      });
      batch = { keys, rows };
      last = rows.then(
        () => {},
        () => {},
      );
    }
    batch.keys.add(key);
    return (await batch.rows).find((row) => row.key === key);
  };
}
