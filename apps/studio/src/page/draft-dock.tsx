import type { Draft } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ApiError } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import type { Resource } from '../api/use-resource.js';
import { doubtOf, isSame, textsOf, valueAt } from '../fields.js';
import { pagePath } from '../paths.js';
import { type OpenTable, saveWrapper } from '../table/open-table.js';
import { IconButton } from '../ui/icon.js';
import { Question } from '../ui/question.js';
import { Banner, Failure } from '../ui/states.js';
import { ValueText } from '../ui/value-text.js';
import { count, pageName } from '../wording.js';
import { outcomeOf, wordsOf } from './draft-words.js';
import type { Marks } from './use-marks.js';

type Previewed = Draft['preview'][number];

interface DockProps {
  readonly open: OpenTable;
  readonly page: number;
  readonly marks: Marks;
  readonly draft: Resource<Draft>;
  readonly hues: ReadonlyMap<string, string>;
}

const differs = ({ before, data }: Previewed, field: string) => !isSame(valueAt(before, field), valueAt(data, field));

function Change({ record, field }: { record: Previewed; field: string }): VNode {
  const before = valueAt(record.before, field);
  const doubt = doubtOf(record, field);
  const isChanged = differs(record, field);
  return (
    <td class={doubt ? 'doubted' : ''} title={doubt || undefined}>
      <div class="change">
        {isChanged && textsOf(before).length > 0 && <del class="line">{textsOf(before).join(' · ')}</del>}
        <span class={isChanged ? 'line changed' : 'line'}>
          {doubt && <span class="doubt-mark">?</span>}
          <ValueText value={valueAt(record.data, field)} />
        </span>
      </div>
    </td>
  );
}

/** The unsaved marks, and what they do to other pages. */
export function DraftDock({ open, page, marks, draft, hues }: DockProps): VNode {
  const { run, isBusy, error } = useAction();
  const [isDiscarding, setDiscarding] = useState(false);
  const taught = [...new Set(marks.all.map(({ field }) => field))];
  const { preview = [], warnings = [] } = draft.value ?? {};
  const notes = new Map(warnings.map((warning) => [wordsOf(warning), warning.source]));
  const isChanged = (record: Previewed) => taught.some((field) => differs(record, field));
  const save = (saved: Draft) =>
    run(async () => {
      const { wrapper, marked, basedOn } = saved;
      await saveWrapper(open, { wrapper, marked, basedOn, origin: 'taught' }).catch((error: ApiError) => {
        if (error.code !== 'stale-version') throw error;
        draft.reload();
        throw new Error(
          'The table has changed meanwhile, so the draft was learnt again. Look at it, and save once more.',
        );
      });
      marks.clear();
      open.onChanged(...outcomeOf(taught, saved));
    });
  return (
    <section class="dock" aria-label="Draft" aria-busy={draft.isLoading}>
      <header class="row">
        <h2>Draft</h2>
        {(draft.isLoading || isBusy) && <span class="spinner" />}
        <p class="quiet grow line" aria-live="polite">
          {draft.isLoading && 'Learning…'}
          {!draft.isLoading &&
            draft.value &&
            `Changes ${preview.filter(isChanged).length} of the ${count(preview.length, 'page')} tried`}
        </p>
        <button type="button" class="button" disabled={isBusy} onClick={() => setDiscarding(true)}>
          Discard
        </button>
        <button
          type="button"
          class="button primary"
          disabled={isBusy || draft.isLoading || !draft.value}
          onClick={() => draft.value && save(draft.value)}
        >
          Save
        </button>
      </header>
      <ul class="row wraps marks" aria-label="Marks">
        {marks.all.map((mark) => (
          <li key={mark} class="mark" style={{ '--hue': hues.get(mark.field) }}>
            <a class="line" href={pagePath(open.path, mark.page)}>
              <strong>{mark.field}</strong> {mark.text ?? <em>not on its page</em>}
            </a>
            <IconButton icon="close" label={`Undo the mark of ${mark.field}`} onClick={() => marks.remove(mark)} />
          </li>
        ))}
      </ul>
      <Failure error={error ?? draft.error} />
      {warnings.length > 0 && (
        <Banner tone="doubt">
          <ul class="grow">
            {Array.from(notes, ([words, source]) => {
              const record = preview.find((each) => each.source === source);
              return (
                <li key={words}>
                  {record && [
                    <a key="page" href={pagePath(open.path, record.page)}>
                      {pageName(record.source)}
                    </a>,
                    ': ',
                  ]}
                  {words}
                </li>
              );
            })}
          </ul>
        </Banner>
      )}
      {preview.length > 0 && (
        <div class="scroller">
          <table class="grid">
            <thead>
              <tr>
                <th scope="col">Page</th>
                {taught.map((field) => (
                  <th key={field} scope="col">
                    {field}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {preview
                .toSorted((a, b) => Number(isChanged(b)) - Number(isChanged(a)))
                .map((record) => (
                  <tr key={record.page}>
                    <th scope="row">
                      <a
                        class="line"
                        href={pagePath(open.path, record.page)}
                        aria-current={record.page === page && 'page'}
                      >
                        {pageName(record.source)}
                      </a>
                    </th>
                    {taught.map((field) => (
                      <Change key={field} record={record} field={field} />
                    ))}
                  </tr>
                ))}
            </tbody>
          </table>
        </div>
      )}
      {isDiscarding && (
        <Question
          title="Discard the draft?"
          text={`It has ${count(marks.all.length, 'mark')}, of ${taught.join(', ')}. What was saved before stays.`}
          verb="Discard it"
          onConfirm={async () => marks.clear()}
          onClose={() => setDiscarding(false)}
        />
      )}
    </section>
  );
}
