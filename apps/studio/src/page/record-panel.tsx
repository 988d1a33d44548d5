import type { Result } from '@ternary/server/types';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { doubtOf, isWithin, type NamedField, textsOf, type Value, valueAt } from '../fields.js';
import { withQuery } from '../paths.js';
import { Icon, IconButton } from '../ui/icon.js';
import { Banner } from '../ui/states.js';
import { ValueText } from '../ui/value-text.js';
import { count, percent } from '../wording.js';

export interface Showing {
  /** Only in this record of the list around the field. */
  readonly item?: number;
  readonly scrolls?: boolean;
}

interface RecordProps {
  readonly path: string;
  readonly page: number;
  readonly result: Result;
  readonly fields: readonly NamedField[];
  readonly hues: ReadonlyMap<string, string>;
  /** The field that the next click in the page corrects. */
  readonly target?: string;
  /** The record that the page's main list is opened at. */
  readonly firstItem: number;
  readonly onShow: (field: string | undefined, how?: Showing) => void;
  readonly onSeek: (field: string, item?: number) => void;
  readonly onTarget: (field: string | undefined) => void;
  readonly onAbsent: (field: string) => void;
}

interface EntryProps extends RecordProps {
  readonly field: NamedField;
  readonly value: Value;
  readonly item?: number;
  readonly children?: ComponentChildren;
}

function Entry({ field, value, item, children, ...panel }: EntryProps): VNode {
  const { result, target, onShow, onTarget } = panel;
  const { path, name, depth, fields: own } = field;

  const doubt = own && result.warnings.every((warning) => warning.field !== path) ? '' : doubtOf(result, path);
  const confidence = result.confidence[path];
  return (
    <li
      class={`entry ${target === path ? 'targeted' : ''} ${own ? 'holder' : ''}`}
      style={{ '--hue': panel.hues.get(path), '--depth': String(depth) }}
      onMouseEnter={() => onShow(path, { item })}
      onMouseLeave={() => onShow(undefined)}
    >
      <button
        type="button"
        class="field-name"
        title={`Show ${path} in the page`}
        onClick={() => panel.onSeek(path, item)}
      >
        {name}
      </button>
      <div class="value" title={confidence === undefined ? undefined : `Confidence ${percent(confidence)}`}>
        {children}
        {!own && <ValueText value={value} />}
        {own && !children && Array.isArray(value) && <span class="quiet">{count(value.length, 'record')}</span>}
      </div>
      <div class="actions">
        {!own && (
          <IconButton
            icon="pointer"
            label={`Correct ${path}`}
            onClick={() => onTarget(target === path ? undefined : path)}
          />
        )}
        {depth === 0 && (textsOf(value).length > 0 || doubt) && (
          <IconButton icon="absent" label={`${path} is not on this page`} onClick={() => panel.onAbsent(path)} />
        )}
        <a
          class="icon-button"
          href={withQuery(`${panel.path}/rules`, {
            field: path,
            page: panel.page,
            record: depth === 1 && item !== undefined && item + 1,
          })}
          title={`Rules of ${path}`}
          aria-label={`Rules of ${path}`}
        >
          <Icon name="chain" />
        </a>
      </div>
      {doubt && <p class="doubt-note">{doubt}</p>}
    </li>
  );
}

/** A field of the page with those in it. A list shows one of its records at a time. */
function Entries({ top, ...panel }: RecordProps & { top: NamedField }): VNode {
  const [asked, setAsked] = useState(top === panel.fields[0] ? panel.firstItem : 0);
  const value = valueAt(panel.result.data, top.path);
  const records = top.type === 'records' && Array.isArray(value) ? value : [];
  const item = records.length > 0 ? Math.min(asked, records.length - 1) : undefined;
  const holder = item === undefined ? value : records[item];
  const go = (to: number) => {
    setAsked(to);
    panel.onShow(top.path, { item: to, scrolls: true });
  };
  return (
    <>
      <Entry {...panel} field={top} value={value} item={item}>
        {item !== undefined && (
          <span class="row stepper">
            {item + 1} of {records.length}
            <IconButton
              icon="left"
              label={`Previous of ${top.path}`}
              disabled={item === 0}
              onClick={() => go(item - 1)}
            />
            <IconButton
              icon="right"
              label={`Next of ${top.path}`}
              disabled={item === records.length - 1}
              onClick={() => go(item + 1)}
            />
          </span>
        )}
      </Entry>
      {panel.fields
        .filter((field) => field !== top && isWithin(field.path, top.path))
        .map((field) => (
          <Entry
            key={field.path}
            {...panel}
            field={field}
            value={valueAt(holder, field.path.slice(top.path.length + 1))}
            item={item}
          />
        ))}
    </>
  );
}

export function RecordPanel({
  action,
  children,
  ...panel
}: RecordProps & Record<'action' | 'children', ComponentChildren>): VNode {
  const { result, fields } = panel;
  return (
    <section class="record" aria-label="Record">
      <header class="row wraps">
        <h2 class="grow">Record</h2>
        {result.status !== 'ok' && (
          <span class="badge doubt">{result.status === 'drifted' ? 'Drifted' : 'Unmatched'}</span>
        )}
        {action}
      </header>
      {result.warnings.map(
        ({ field, code, message }) =>
          field === null && (
            <Banner key={code} tone="doubt">
              <p class="grow">{message}</p>
            </Banner>
          ),
      )}
      <ul>{fields.map((field) => field.depth === 0 && <Entries key={field.path} top={field} {...panel} />)}</ul>
      {children}
    </section>
  );
}
