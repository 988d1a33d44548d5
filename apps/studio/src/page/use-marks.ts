import type { Mark } from '@ternary/server/types';
import { useState } from 'preact/hooks';
import { isWithin } from '../fields.js';

export interface Marks {
  readonly all: readonly Mark[];
  /** A field that `repeats` gathers its marks; for any other, a page's new mark replaces its last. */
  readonly add: (mark: Mark, repeats: boolean, instead?: Mark) => void;
  readonly remove: (mark: Mark | undefined) => void;
  readonly clear: () => void;
}

const keyOf = (table: string) => `ternary.marks ${table}`;

export function storedMarks(table: string): readonly Mark[] {
  return JSON.parse(sessionStorage.getItem(keyOf(table)) ?? '[]');
}

/** The unsaved marks of a table. They outlast a reload and other changes to the table, but not the tab. */
export function useMarks(table: string): Marks {
  const [all, setAll] = useState(() => storedMarks(table));
  const keep = (marks: readonly Mark[]) => {
    sessionStorage.setItem(keyOf(table), JSON.stringify(marks));
    setAll(marks);
  };
  return {
    all,
    add(mark, repeats, instead) {
      const isReplaced = ({ page, field, text, at }: Mark) =>
        page === mark.page &&
        (mark.text === null
          ? isWithin(field, mark.field)
          : text === null
            ? isWithin(mark.field, field)
            : field === mark.field && (!repeats || at === mark.at));
      keep([...all.filter((other) => other !== instead && !isReplaced(other)), mark]);
    },
    remove: (mark) => keep(all.filter((other) => other !== mark)),
    clear: () => keep([]),
  };
}
