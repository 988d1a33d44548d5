import { setImmediate as nextTurn } from 'node:timers/promises';

/** Gives the row of one key. Keys that are asked for in one turn of the event loop share a call of `read`. */
export function gathered<Row extends { key: string }>(
  read: (keys: string[]) => Promise<Row[]>,
): (key: string) => Promise<Row | undefined> {
  let batch: { keys: Set<string>; rows: Promise<Row[]> } | undefined;
  return async (key) => {
    if (!batch) {
      const keys = new Set<string>();
      const rows = nextTurn().then(() => {
        batch = undefined;
        return read([...keys]);
      });
      batch = { keys, rows };
    }
    batch.keys.add(key);
    return (await batch.rows).find((row) => row.key === key);
  };
}
