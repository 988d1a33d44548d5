// What a table has been taught, each mark with a way to remove it.
import type { KeptMark } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useResource } from '../api/use-resource.js';
import { textsOf, type Value } from '../fields.js';
import { pagePath, withQuery } from '../paths.js';
import { IconButton } from '../ui/icon.js';
import { Question } from '../ui/question.js';
import { Failure } from '../ui/states.js';
import { pageName } from '../wording.js';
import { type OpenTable, removeMark } from './open-table.js';

const STATES: Readonly<Record<KeptMark['state'], readonly [label: string, meaning: string] | undefined>> = {
  followed: undefined,
  unfollowed: ['Rules differ', 'The rules give something else here, so pages like this one may be wrong.'],
  outdated: ['Changed since', 'The site has changed this value, so the mark no longer holds.'],
};

function Said({ field, value, isExcluded }: KeptMark): VNode {
  if (field === null) return <em>{isExcluded ? 'Kept out of this table' : 'Put in this table'}</em>;
  return (
    <>
      <strong>{field}</strong> {textsOf((value ?? null) as Value).join(' · ') || <em>not on the page</em>}
    </>
  );
}

function RemovalQuestion({ open, mark, onClose }: { open: OpenTable; mark: KeptMark; onClose: () => void }): VNode {
  const { field, isExcluded, source } = mark;
  const what = `the ${field ? `mark of ${field}` : 'marks'} on ${pageName(source)}`;
  const ofPage = isExcluded
    ? 'The page comes back into this table.'
    : 'The page loses all its marks, and leaves this table unless it fits the rules.';
  return (
    <Question
      title={`Remove ${what}?`}
      text={`${field ? 'The rules stay as they are until the field is taught or learnt again.' : ofPage} Restoring a version does not bring a mark back.`}
      verb="Remove it"
      onConfirm={() => removeMark(open, mark).then(() => open.onChanged(`Removed ${what}.`))}
      onClose={onClose}
    />
  );
}

/** Those of one page, or else all. */
export function KeptMarks({ open, page }: { open: OpenTable; page?: number }): VNode | null {
  const resource = useResource<{ marks: KeptMark[] }>(withQuery(`${open.path}/marks`, { page }));
  const [removing, setRemoving] = useState<KeptMark>();
  const { marks = [] } = resource.value ?? {};
  if (marks.length === 0) return <Failure error={resource.error} />;
  return (
    <section class="kept-marks" aria-label="Saved marks">
      <header>
        <h2>{page ? 'Taught on this page' : 'Marks'}</h2>
        {!page && (
          <p class="quiet">
            Every later teaching, repair and relearning follows these. Restoring a version keeps them.
          </p>
        )}
      </header>
      {removing && <RemovalQuestion open={open} mark={removing} onClose={() => setRemoving(undefined)} />}
      <ul class={page ? '' : 'card listing'}>
        {marks.map((mark) => {
          const [label, meaning] = STATES[mark.state] ?? [];
          return (
            <li key={`${mark.page} ${mark.field}`}>
              <div class="row">
                {!page && (
                  <a class="line" href={pagePath(open.path, mark.page)} title={mark.source}>
                    {pageName(mark.source)}
                  </a>
                )}
                <span class="grow line">
                  <Said {...mark} />
                </span>
                {label && (
                  <span class={mark.state === 'unfollowed' ? 'badge doubt' : 'badge'} title={meaning}>
                    {label}
                  </span>
                )}
                {!page && <span class="quiet">{mark.file ?? `v${mark.version}`}</span>}
                <IconButton
                  icon="close"
                  label={mark.field ? `Remove the mark of ${mark.field}` : 'Release the page, and remove its marks'}
                  onClick={() => setRemoving(mark)}
                />
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
