import { useState } from 'preact/hooks';
import { call } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import type { News } from '../ui/toast.js';

/** Null forgets what was said. */
type Word = boolean | null;
type Pairs = readonly (readonly [left: number, right: number])[];

export interface Judging {
  readonly error?: Error;
  readonly news?: News;
  readonly dismiss: () => void;
  /** Says one thing of some pairs of rows. Undo says `before` of them. */
  readonly judge: (pairs: Pairs, same: Word, before?: Word) => void;
}

export function useVerdicts(onChanged: () => void): Judging {
  const { run, error } = useAction();
  const [news, setNews] = useState<News>();
  const say = (pairs: Pairs, same: Word, then?: News) =>
    run(async () => {
      for (const [left, right] of pairs) await call('/matches', { method: 'PUT', body: { left, right, same } });
      setNews(then);
      onChanged();
    });
  return {
    error,
    news,
    dismiss: () => setNews(undefined),
    judge(pairs, same, before = null) {
      const text =
        same === null ? 'Forgotten.' : same ? 'They count as one product.' : 'They count as different products.';
      say(pairs, same, { text, undo: () => say(pairs, before) });
    },
  };
}
