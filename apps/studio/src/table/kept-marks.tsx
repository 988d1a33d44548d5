// What a table has been taught, each mark with a way to remove it.
import type { KeptMark } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useAction } from '../api/use-action.js';
import { useResource } from '../api/use-resource.js';
import { textsOf, type Value } from '../fields.js';
import { pagePath, withQuery } from '../paths.js';
import { IconButton } from '../ui/icon.js';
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

/** Those of one page, or else all. */
export function KeptMarks({ open, page }: { open: OpenTable; page?: number }): VNode | null {
  const resource = useResource<{ marks: KeptMark[] }>(withQuery(`${open.path}/marks`, { page }));
  const { run, isBusy, error } = useAction();
  const { marks = [] } = resource.value ?? {};
  const remove = (mark: KeptMark) =>
    run(async () => {
      await removeMark(open, mark);
      open.onChanged(`Removed the ${mark.field ? `mark of ${mark.field}` : 'marks'} on ${pageName(mark.source)}.`);
    });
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
      <Failure error={error} />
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
                  disabled={isBusy}
                  onClick={() => remove(mark)}
                />
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
