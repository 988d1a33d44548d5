import type { Mark } from '@ternary/server/types';
import { useState } from 'preact/hooks';

export interface Marks {
  readonly all: readonly Mark[];
  /** A field that `repeats` gathers its marks; for any other, a page's new mark replaces its last. */
  readonly add: (mark: Mark, repeats: boolean) => void;
  readonly remove: (mark: Mark | undefined) => void;
  readonly clear: () => void;
}

const keyOf = (table: string, version: number) => `ternary.marks ${table} ${version}`;

export function storedMarks(table: string, version: number): readonly Mark[] {
  return JSON.parse(sessionStorage.getItem(keyOf(table, version)) ?? '[]');
}

/** The unsaved marks of a table. They outlast a reload, but not the tab or the version that they were made on. */
export function useMarks(table: string, version: number): Marks {
  const [all, setAll] = useState(() => storedMarks(table, version));
  const keep = (marks: readonly Mark[]) => {
    sessionStorage.setItem(keyOf(table, version), JSON.stringify(marks));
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
