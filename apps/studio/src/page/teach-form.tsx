import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { NamedField } from '../fields.js';
import { Choice } from '../ui/choice.js';
import { submitting } from '../ui/forms.js';
import { IconButton } from '../ui/icon.js';
import { narrow, type Pick, type Reading, readingsOf, widen } from './picks.js';
import { type Aim, type Lesson, TEACH_ENTRY } from './use-teaching.js';

const KINDS: Readonly<Record<Reading['kind'], string>> = { text: 'Text', link: 'Link', image: 'Image' };
/** No field has a full stop for its name. */
const NEW_LIST = '.';
/** Within what the server takes, even for a field two lists deep. */
const MAX_LENGTH = { name: 60, text: 100_000 };

interface TeachProps {
  readonly pick: Pick;
  readonly fields: readonly NamedField[];
  /** What to offer first; by default, the text as a new field. */
  readonly aim?: Aim;
  /** The list of records that the pick seems to lie in. */
  readonly holder?: string;
  readonly onPick: (pick: Pick | undefined) => void;
  readonly onTeach: (lesson: Lesson, kind?: Reading['kind']) => void;
}

/** Why a new field cannot have this name. Empty if it can. */
function objectionTo(name: string, isTaken: boolean): string {
  if (!name) return 'Give it a name.';
  if (name.includes('.')) return 'A name cannot have a full stop.';
  return isTaken ? `There is a field ${name} already. To correct it, choose it under Field.` : '';
}

function textObjection({ length }: string): string {
  if (length === 0) return 'Keep some of the text.';
  return length > MAX_LENGTH.text ? 'This is too long. Keep its first and last words, with … between them.' : '';
}

interface NameProps {
  readonly label: string;
  readonly id?: string;
  readonly name: string;
  readonly isTaken: boolean;
  readonly onName: (name: string) => void;
}

function NameBox({ label, id, name, isTaken, onName }: NameProps): VNode {
  return (
    <label class="labelled grow">
      {label}
      <input
        ref={(input) => input?.setCustomValidity(objectionTo(name.trim(), isTaken))}
        id={id}
        required
        maxLength={MAX_LENGTH.name}
        autocomplete="off"
        spellcheck={false}
        value={name}
        onInput={(event) => onName(event.currentTarget.value)}
      />
    </label>
  );
}

export function TeachForm({ pick, fields, aim, holder, onPick, onTeach }: TeachProps): VNode {
  const target = aim?.field;
  const readings = useMemo(() => readingsOf(pick), [pick]);
  const [wider, narrower] = useMemo(() => [widen(pick), narrow(pick)], [pick]);
  const [kind, setKind] = useState(aim?.kind);
  const [edit, setEdit] = useState<{ of?: Reading; text: string }>();
  const [field, setField] = useState(target ?? '');
  const [name, setName] = useState('');
  const [chosenParent, setParent] = useState(aim?.startsRecord ? NEW_LIST : undefined);
  const [listName, setListName] = useState('');
  const [isList, setList] = useState(false);
  const reading: Reading | undefined = readings.find((each) => each.kind === kind) ?? readings[0];
  const text = edit && edit.of === reading ? edit.text : (reading?.text ?? '');
  const parent = chosenParent ?? holder ?? '';
  const lists = fields.filter(({ type }) => type === 'records');
  const isNewList = !field && parent === NEW_LIST;
  const startsRecord = isNewList || (field === target && aim?.startsRecord);
  const newPath = [isNewList ? listName.trim() : parent, name.trim()].filter(Boolean).join('.');
  const isTaken = (sought: string) => fields.some(({ path }) => path === sought);
  const teach = () =>
    onTeach(
      {
        field: field || newPath,
        text: text.trim(),
        at: reading?.at,
        ...(startsRecord ? { startsRecord } : !field && isList && { isList }),
      },
      reading?.kind,
    );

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
          ref={(area) => area?.setCustomValidity(textObjection(text.trim()))}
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
          <NameBox
            label="Name"
            id={TEACH_ENTRY}
            name={name}
            isTaken={!isNewList && isTaken(newPath)}
            onName={setName}
          />
        )}
      </div>
      {!field && (
        <div class="row ends">
          <label class="labelled grow">
            Where it belongs
            <select value={parent} onChange={(event) => setParent(event.currentTarget.value)}>
              <option value="">Of the page</option>
              {lists.map(({ path }) => (
                <option key={path} value={path}>
                  In each of {path}
                </option>
              ))}
              <option value={NEW_LIST}>In a new list of records</option>
            </select>
          </label>
          {isNewList && (
            <NameBox label="Name of the list" name={listName} isTaken={isTaken(listName.trim())} onName={setListName} />
          )}
        </div>
      )}
      <footer class="row">
        {!field && !isNewList && (
          <label class="check" title="Then click its second item">
            <input type="checkbox" checked={isList} onChange={() => setList(!isList)} /> A list of values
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
