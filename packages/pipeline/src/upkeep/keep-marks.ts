// Adding to what a table has been taught, and taking from it.
import type { PageMarks, StoredPage } from '@ternary/store';
import type { NewMarks } from '@ternary/store/internal';
import { compareExamples, extract, type PageLimits, type Wrapper } from '@ternary/wrapper';
import type { Taught } from './taught.js';

/** What a person says of a stored page. Without any examples, only that it belongs to the table. */
export type Marked = Pick<PageMarks, 'page' | 'examples' | 'pointers' | 'file'>;

/** One field's mark on a page or, without a field, all of the page's and its place in the table. */
export interface MarkKey {
  readonly page: number;
  readonly field?: string;
}

function only<T>(object: Readonly<Record<string, T>>, isKept: (name: string) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries(object).filter(([name, value]) => value !== undefined && isKept(name)));
}

/** The marks as they are saved with a wrapper, without those of fields that it lacks. */
export function marksToKeep(marked: Marked, page: StoredPage, wrapper: Wrapper, limits: PageLimits): NewMarks[] {
  const { data } = extract(wrapper, page, limits);
  const examples = only(marked.examples, (name) => Object.hasOwn(data, name));
  const names = Object.keys(examples);
  if (names.length === 0 && Object.keys(marked.examples).length > 0) return [];
  const comparisons = names.length > 0 ? [...compareExamples({ ...page, examples }, data, limits)] : [];
  // A list with one slip in it still teaches.
  const isStale = comparisons.some(([name, { isOnPage }]) => !isOnPage && typeof examples[name] !== 'object');
  const { pointers, file } = marked;
  const ruled = only(data, (name) => names.includes(name));
  return [{ page: page.id, examples, pointers, file, digest: isStale ? null : page.digest, ruled }];
}

/** `isRemoved` is given a field's name of today, which a dropped one lacks, and its name in the marks. */
export function marksWithout(
  taught: Taught,
  isRemoved: (marks: PageMarks, today: string | undefined, name: string) => boolean,
): PageMarks[] {
  return taught.all.flatMap((marks) => {
    const todays = new Map(Array.from(taught.lineageOf(marks), ([today, { name }]) => [name, today]));
    const stays = (name: string) => !isRemoved(marks, todays.get(name), name);
    const examples = only(marks.examples, stays);
    const isEmptied = Object.keys(examples).length === 0 && Object.keys(marks.examples).length > 0;
    return isEmptied ? [] : { ...marks, examples, ruled: only(marks.ruled, stays) };
  });
}
