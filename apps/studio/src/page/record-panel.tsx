import type { Result } from '@ternary/server/types';
import type { VNode } from 'preact';
import { doubtOf, type NamedField, textsOf, valueAt } from '../fields.js';
import { withQuery } from '../paths.js';
import { Icon, IconButton } from '../ui/icon.js';
import { Banner } from '../ui/states.js';
import { ValueText } from '../ui/value-text.js';
import { count, percent } from '../wording.js';

interface RecordProps {
  readonly path: string;
  readonly page: number;
  readonly result: Result;
  readonly fields: readonly NamedField[];
  readonly hues: ReadonlyMap<string, string>;
  /** The field that the next click in the page corrects. */
  readonly target?: string;
  readonly onShow: (field: string | undefined, scrolls?: boolean) => void;
  readonly onTarget: (field: string | undefined) => void;
  readonly onAbsent: (field: string) => void;
}

function Entry({ field, ...panel }: RecordProps & { field: NamedField }): VNode {
  const { result, target, onShow, onTarget } = panel;
  const { path, name, depth, fields: own } = field;
  const value = valueAt(result.data, path);
  const doubt = own && result.warnings.every((warning) => warning.field !== path) ? '' : doubtOf(result, path);
  const confidence = result.confidence[path];
  return (
    <li
      class={`entry ${target === path ? 'targeted' : ''} ${own ? 'holder' : ''}`}
      style={{ '--hue': panel.hues.get(path), '--depth': String(depth) }}
      onMouseEnter={() => onShow(path)}
      onMouseLeave={() => onShow(undefined)}
    >
      <button type="button" class="field-name" title={`Show ${path} in the page`} onClick={() => onShow(path, true)}>
        {name}
      </button>
      <div class="value">
        {own ? (
          <span class="quiet">{Array.isArray(value) && count(value.length, 'record')}</span>
        ) : (
          <ValueText value={value} />
        )}
      </div>
      <div class="actions">
        {!own && (
          <IconButton
            icon="pointer"
            label={`Correct ${path}`}
            onClick={() => onTarget(target === path ? undefined : path)}
          />
        )}
        {depth === 0 && textsOf(value).length > 0 && (
          <IconButton icon="absent" label={`${path} is not on this page`} onClick={() => panel.onAbsent(path)} />
        )}
        <a
          class="icon-button"
          href={withQuery(`${panel.path}/rules`, { field: path, page: panel.page })}
          title={`Rules of ${path}`}
          aria-label={`Rules of ${path}`}
        >
          <Icon name="chain" />
        </a>
      </div>
      {doubt && (
        <p class="doubt-note">
          {doubt} {confidence !== undefined && `Confidence ${percent(confidence)}.`}
        </p>
      )}
    </li>
  );
}

export function RecordPanel(panel: RecordProps): VNode {
  const { result, fields } = panel;
  return (
    <section class="record" aria-label="Record">
      <header class="row">
        <h2 class="grow">Record</h2>
        {result.status !== 'ok' && (
          <span class="badge doubt">{result.status === 'drifted' ? 'Drifted' : 'Unmatched'}</span>
        )}
      </header>
      {result.warnings.map(
        ({ field, code, message }) =>
          field === null && (
            <Banner key={code} tone="doubt">
              <p class="grow">{message}</p>
            </Banner>
          ),
      )}
      <ul>
        {fields.map((field) => (
          <Entry key={field.path} field={field} {...panel} />
        ))}
      </ul>
    </section>
  );
}
