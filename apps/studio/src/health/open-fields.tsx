// The fields that a repair has left to a person: to confirm, to teach or to retire.
import type { Table } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../api/use-action.js';
import { isWithin } from '../fields.js';
import { withQuery } from '../paths.js';
import { changeFields, type OpenTable } from '../table/open-table.js';
import { Question } from '../ui/question.js';
import { Failure } from '../ui/states.js';

const STATES = {
  unconfirmed: 'The repair guessed where it is, so its values are in doubt.',
  deferred: 'It has no rules for the new design, and is guessed on each page.',
  unplaced: 'It was not found in the new design, and is empty.',
} as const;

type State = keyof typeof STATES;

/** A list stands for those of its fields that are in the same state. */
const openFieldsOf = (table: Table) =>
  (Object.keys(STATES) as State[]).flatMap((state) =>
    table[state]
      .filter((field) => table[state].every((other) => other === field || !isWithin(field, other)))
      .map((field) => ({ field, state })),
  );

export const hasOpenFields = (table: Table): boolean => openFieldsOf(table).length > 0;

export function OpenFields({ open }: { open: OpenTable }): VNode | null {
  const { run, isBusy, error } = useAction();
  const [retiring, setRetiring] = useState<string>();
  const judge = async (verdict: 'confirm' | 'retire', field: string) => {
    await changeFields(open, { [verdict]: [field] });
    open.onChanged(`${verdict === 'confirm' ? 'Confirmed' : 'Retired'} ${field}.`);
  };
  if (!hasOpenFields(open.table)) return null;
  return (
    <section class="stack">
      <h2>Fields that wait for you</h2>
      <Failure error={error} />
      <ul class="card listing">
        {openFieldsOf(open.table).map(({ field, state }) => (
          <li key={field}>
            <div class="row wraps">
              <div class="grow title">
                <strong>{field}</strong>
                <p class="quiet">{STATES[state]}</p>
              </div>
              <div class="row">
                {state === 'unconfirmed' && (
                  <button
                    type="button"
                    class="button"
                    aria-label={`Confirm ${field}`}
                    title="Its values under Records are right"
                    disabled={isBusy}
                    onClick={() => run(() => judge('confirm', field))}
                  >
                    Confirm
                  </button>
                )}
                <a class="button" aria-label={`Teach ${field}`} href={withQuery(`${open.path}/pages`, { field })}>
                  Teach
                </a>
                <button
                  type="button"
                  class="button"
                  aria-label={`Retire ${field}`}
                  disabled={isBusy}
                  onClick={() => setRetiring(field)}
                >
                  Retire
                </button>
              </div>
            </div>
          </li>
        ))}
      </ul>
      {retiring && (
        <Question
          title={`Retire ${retiring}?`}
          text="It stays as an empty column with no warning, and no repair seeks it. Teaching it brings it back, and so does restoring a version."
          verb="Retire it"
          onConfirm={() => judge('retire', retiring)}
          onClose={() => setRetiring(undefined)}
        />
      )}
    </section>
  );
}
