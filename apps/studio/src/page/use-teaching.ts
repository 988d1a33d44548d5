// From clicks in a stored page to marks.
import type { Mark, Result } from '@ternary/server/types';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { NamedField } from '../fields.js';
import { reveal } from './highlights.js';
import { type Pick, type Reading, readingsOf } from './picks.js';
import { readingFor } from './presumptions.js';
import type { Marks } from './use-marks.js';
import { usePicking } from './use-picking.js';

export const TEACH_ENTRY = 'teach-entry';

export type Lesson = Omit<Mark, 'page'>;

/** What the next click is for. Without a field, it starts a new list of records. */
export interface Aim extends Partial<Omit<Lesson, 'text' | 'at'>> {
  /** What to read there; by default, what the field's values look like. */
  readonly kind?: Reading['kind'];
}

/** A mark that was made by pointing alone, and whether its form is open to widen or trim it. */
interface Pointed {
  readonly mark: Mark;
  readonly pick: Pick;
  readonly kind: Reading['kind'];
  readonly isOpen?: boolean;
}

interface Scene {
  /** The document that is shown, and the id of its page. */
  readonly frame: Document | undefined;
  readonly page: number;
  readonly fields: readonly NamedField[];
  readonly result: Result;
  readonly marks: Marks;
}

export interface Teaching {
  readonly pick: Pick | undefined;
  /** While a mark is being adjusted, that mark's. */
  readonly aim: Aim | undefined;
  readonly pointed: Mark | undefined;
  readonly setPick: (pick: Pick | undefined) => void;
  readonly aimAt: (aim: Aim | undefined) => void;
  readonly teach: (lesson: Lesson, kind?: Reading['kind']) => void;
  readonly adjust: () => void;
  /** Closes the form. */
  readonly dismiss: () => void;
  readonly focusPage: () => void;
}

/** `asked` is a field to aim at from the start. */
export function useTeaching({ frame, page, fields, result, marks }: Scene, asked?: string): Teaching {
  const [pick, setPick] = useState<Pick>();
  const [aim, setAim] = useState<Aim | undefined>(() =>
    fields.some(({ path, fields: own }) => path === asked && !own) ? { field: asked } : undefined,
  );
  const [last, setLast] = useState<Pointed>();
  const [entries, setEntries] = useState(0);
  const adjusted = last?.isOpen ? last : undefined;
  const enterForm = () => setEntries((count) => count + 1);

  useLayoutEffect(() => {
    if (entries > 0) document.getElementById(TEACH_ENTRY)?.focus();
  }, [entries]);
  // What was picked is an element of the document that has gone.
  useLayoutEffect(() => {
    setPick(undefined);
    setLast(undefined);
  }, [frame]);

  // The draft's dock takes the lower part of the page's place, where the first mark may be.
  const hasDraft = marks.all.length > 0;
  const taught = useRef<HTMLElement>(undefined);
  useLayoutEffect(() => reveal(taught.current), [hasDraft]);

  function focusPage() {
    frame?.defaultView?.focus();
    // In a narrow window the record lies below the page.
    frame?.defaultView?.frameElement?.scrollIntoView({ block: 'nearest' });
  }

  function teach(lesson: Lesson, kind?: Reading['kind']): Mark {
    const { field, text } = lesson;
    const known = fields.find(({ path }) => path === field);
    const others = marks.all.filter((other) => other.field === field);
    const isList = lesson.isList || others.some((other) => other.isList);
    const startsRecord = lesson.startsRecord || (adjusted?.mark.field === field && adjusted.mark.startsRecord);
    const made = { ...lesson, page, ...(isList && { isList }), ...(startsRecord && { startsRecord }) };
    marks.add(made, Boolean(isList || startsRecord || known?.repeats), adjusted?.mark);
    taught.current = frame?.querySelector<HTMLElement>(`[data-at="${lesson.at}"]`) ?? undefined;
    setLast(undefined);
    setPick(undefined);
    // A list is taught by its first items, so the next click is for it too.
    if (startsRecord) setAim(others.length === 0 ? { field, kind, startsRecord } : undefined);
    else setAim(text !== null && (isList || known?.type === 'values') ? { field, kind, isList: true } : undefined);
    frame?.getSelection()?.removeAllRanges();
    focusPage();
    return made;
  }

  /** With a field in aim, pointing is enough, and the form is a button away. Otherwise the form asks which field it is. */
  function choose(chosen: Pick | undefined, isRepeat = false) {
    // A double click's first half has taught already.
    if (isRepeat && !pick) return frame?.getSelection()?.removeAllRanges();
    if (chosen && aim?.field && !adjusted) {
      const { field, kind, startsRecord } = aim;
      const readings = readingsOf(chosen);
      const reading = readings.find((each) => each.kind === kind) ?? readingFor(readings, result, field);
      if (reading) {
        const mark = teach({ field, text: reading.text, at: reading.at, startsRecord }, reading.kind);
        return setLast({ mark, pick: chosen, kind: reading.kind });
      }
    }
    if (!chosen || !adjusted) setLast(undefined);
    setPick(chosen);
    if (chosen) enterForm();
    else setAim(undefined);
  }

  usePicking(frame, { pick, onClick: choose, onMove: setPick, onEnter: () => pick && choose(pick) });

  return {
    ...{ pick, setPick, teach, focusPage },
    aim: adjusted ? { field: adjusted.mark.field, kind: adjusted.kind } : aim,
    pointed: last && marks.all.includes(last.mark) ? last.mark : undefined,
    aimAt(next) {
      setAim(next);
      if (next) focusPage();
    },
    adjust() {
      if (last) setLast({ ...last, isOpen: true });
      setPick(last?.pick);
      enterForm();
    },
    dismiss() {
      setPick(undefined);
      setLast(undefined);
      focusPage();
    },
  };
}
