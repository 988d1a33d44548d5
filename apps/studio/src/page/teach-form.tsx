import type { Mark } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { NamedField } from '../fields.js';
import { Choice } from '../ui/choice.js';
import { submitting } from '../ui/forms.js';
import { IconButton } from '../ui/icon.js';
import { narrow, type Pick, type Reading, readingsOf, widen } from './picks.js';

const KINDS: Readonly<Record<Reading['kind'], string>> = { text: 'Text', link: 'Link', image: 'Image' };
export const TEACH_ENTRY = 'teach-entry';

interface TeachProps {
  readonly pick: Pick;
  readonly fields: readonly NamedField[];
  /** The field to offer first; by default, a new one. */
  readonly target?: string;
  /** What to read first; by default, the text. */
  readonly kind?: Reading['kind'];
  /** The list of records that the pick seems to lie in. */
  readonly holder?: string;
  readonly onPick: (pick: Pick | undefined) => void;
  readonly onTeach: (mark: Omit<Mark, 'page'>) => void;
}

/** Why a new field cannot have this name. Empty if it can. */
function objectionTo(name: string, isTaken: boolean): string {
  if (!name) return 'Give the field a name.';
  if (name.includes('.')) return 'A name cannot have a full stop.';
  return isTaken ? `There is a field ${name} already. To correct it, choose it under Field.` : '';
}

export function TeachForm({ pick, fields, target, kind: first, holder, onPick, onTeach }: TeachProps): VNode {
  const readings = useMemo(() => readingsOf(pick), [pick]);
  const [wider, narrower] = useMemo(() => [widen(pick), narrow(pick)], [pick]);
  const [kind, setKind] = useState(first);
  const [edit, setEdit] = useState<{ of?: Reading; text: string }>();
  const [field, setField] = useState(target ?? '');
  const [name, setName] = useState('');
  const [chosenParent, setParent] = useState<string>();
  const [isList, setList] = useState(false);
  const reading: Reading | undefined = readings.find((each) => each.kind === kind) ?? readings[0];
  const text = edit && edit.of === reading ? edit.text : (reading?.text ?? '');
  const parent = chosenParent ?? holder ?? '';
  const lists = fields.filter(({ type }) => type === 'records');
  const newPath = [parent, name.trim()].filter(Boolean).join('.');
  const objection = objectionTo(
    name.trim(),
    fields.some(({ path }) => path === newPath),
  );
  const teach = () =>
    onTeach({
      field: field || newPath,
      text: text.trim(),
      at: reading?.at,
      ...(!field && isList && { isList }),
    });

  return (
    <form
      class="teach-form stack"
      aria-label="Teach a field"
      onSubmit={submitting(teach)}
      onKeyDown={({ key }) => key === 'Escape' && onPick(undefined)}
    >
      <header class="row">
        <h2 class="grow">Teach this value</h2>
        <button type="button" class="button small" disabled={!wider} onClick={() => onPick(wider)}>
          Widen
        </button>
        <button type="button" class="button small" disabled={!narrower} onClick={() => onPick(narrower)}>
          Narrow
        </button>
        <IconButton icon="close" label="Pick nothing" onClick={() => onPick(undefined)} />
      </header>
      {readings.length > 1 && (
        <Choice
          label="What to read"
          options={readings.map((each) => [each.kind, KINDS[each.kind]])}
          value={reading.kind}
          onChange={setKind}
        />
      )}
      <label class="labelled">
        <span>
          Value <small>Trim it to take only a part</small>
        </span>
        <textarea
          ref={(area) => area?.setCustomValidity(text.trim() ? '' : 'Keep some of the text.')}
          required
          value={text}
          onInput={(event) => setEdit({ of: reading, text: event.currentTarget.value })}
        />
      </label>
      <div class="row ends">
        <label class="labelled grow">
          Field
          <select
            id={field ? TEACH_ENTRY : undefined}
            value={field}
            onChange={(event) => setField(event.currentTarget.value)}
          >
            <option value="">A new field</option>
            {target && !fields.some(({ path }) => path === target) && <option value={target}>{target}</option>}
            {fields.map(
              ({ path, fields: own }) =>
                !own && (
                  <option key={path} value={path}>
                    {path}
                  </option>
                ),
            )}
          </select>
        </label>
        {!field && (
          <label class="labelled grow">
            Name
            <input
              ref={(input) => input?.setCustomValidity(objection)}
              id={TEACH_ENTRY}
              required
              autocomplete="off"
              spellcheck={false}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
        )}
      </div>
      <footer class="row">
        {!field && lists.length > 0 && (
          <select
            aria-label="Where it belongs"
            value={parent}
            onChange={(event) => setParent(event.currentTarget.value)}
          >
            <option value="">Of the page</option>
            {lists.map(({ path }) => (
              <option key={path} value={path}>
                In each of {path}
              </option>
            ))}
          </select>
        )}
        {!field && (
          <label class="check" title="Then click its second item">
            <input type="checkbox" checked={isList} onChange={() => setList(!isList)} /> A list
          </label>
        )}
        <span class="grow" />
        <button type="submit" class="button primary">
          Teach
        </button>
      </footer>
    </form>
  );
}
