import type { VNode } from 'preact';
import { pagePath } from '../paths.js';
import { Banner } from '../ui/states.js';
import { count } from '../wording.js';
import { storedMarks } from './use-marks.js';

/** For the views that do not show the draft. */
export function DraftReminder({ path }: { path: string }): VNode | null {
  const marks = storedMarks(path);
  const last = marks.at(-1);
  return last ? (
    <Banner tone="doubt">
      <p class="grow">A draft with {count(marks.length, 'mark')} is not saved.</p>
      <a href={pagePath(path, last.page)}>Back to the draft</a>
    </Banner>
  ) : null;
}
