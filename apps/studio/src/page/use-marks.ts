import type { Mark } from '@ternary/server/types';
import { useState } from 'preact/hooks';

export interface Marks {
  readonly all: readonly Mark[];
  /** A field that `repeats` gathers its marks; for any other, a page's new mark replaces its last. */
  readonly add: (mark: Mark, repeats: boolean) => void;
  readonly remove: (mark: Mark | undefined) => void;
  readonly clear: () => void;
}

/** The unsaved marks of a table. They outlast a reload, but not the tab or the version that they were made on. */
export function useMarks(table: string, version: number): Marks {
  const key = `ternary.marks ${table} ${version}`;
  const [all, setAll] = useState<readonly Mark[]>(() => JSON.parse(sessionStorage.getItem(key) ?? '[]'));
  const keep = (marks: readonly Mark[]) => {
    sessionStorage.setItem(key, JSON.stringify(marks));
    setAll(marks);
  };
  return {
    all,
    add(mark, repeats) {
      const isReplaced = ({ page, field, text, at }: Mark) =>
        page === mark.page &&
        field === mark.field &&
        (!repeats || text === null || mark.text === null || at === mark.at);
      keep([...all.filter((other) => !isReplaced(other)), mark]);
    },
    remove: (mark) => keep(all.filter((other) => other !== mark)),
    clear: () => keep([]),
  };
}
