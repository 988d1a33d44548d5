import type { Change, Diff } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { textsOf, valueAt } from '../fields.js';
import { tablePath } from '../paths.js';
import { IconButton } from '../ui/icon.js';
import { OutsideLink } from '../ui/outside-link.js';
import { count, pageName } from '../wording.js';
import { ChangeBadge, type Difference, Differences } from './differences.js';
import { HistoryDialog } from './history-dialog.js';

/** Of a row that was added or removed. The others are folded. */
const FIELDS_SHOWN = 3;

function differencesOf({ before, after, fields }: Change, namedBy: string | undefined): Difference[] {
  if (before && after) return fields.map((field) => ({ field, before: before[field], after: after[field] }));
  return Object.entries(after ?? before ?? {})
    .filter(([field, value]) => field !== namedBy && textsOf(value).length > 0)
    .map(([field, value]) => ({ field, [after ? 'after' : 'before']: value }));
}

function ChangeItem({
  change,
  namedBy,
  onHistory,
}: {
  change: Change;
  namedBy?: string;
  onHistory: () => void;
}): VNode {
  const { source, table, inDoubt, before, after } = change;
  const [name = pageName(source)] = textsOf(valueAt(after ?? before, namedBy ?? ''));
  const differences = differencesOf(change, namedBy);
  const folded = before && after ? [] : differences.splice(FIELDS_SHOWN);
  return (
    <li class="row-change">
      <div class="row">
        <ChangeBadge kind={change.change} />
        <span class="grow">
          <strong class="line">{name}</strong>
          <small class="line">
            {table} · <OutsideLink to={source}>{pageName(source)}</OutsideLink>
          </small>
        </span>
        {inDoubt && (
          <span class="badge doubt" title="A page had drifted or was not read, so this may not be the site’s doing.">
            In doubt
          </span>
        )}
        <IconButton icon="history" label={`History of ${name}`} onClick={onHistory} />
      </div>
      <Differences of={differences} />
      {folded.length > 0 && (
        <details>
          <summary>{count(folded.length, 'more field')}</summary>
          <Differences of={folded} />
        </details>
      )}
    </li>
  );
}

export function ChangeList({ site, diff }: { site: number; diff: Diff }): VNode {
  const [traced, trace] = useState<Change>();
  return (
    <>
      <ul class="card listing">
        {diff.changes.map((change, nth) => (
          <ChangeItem
            key={`${nth} ${change.source}`}
            change={change}
            namedBy={diff.namedBy[change.table]}
            onHistory={() => trace(change)}
          />
        ))}
      </ul>
      {traced && (
        <HistoryDialog
          of={{
            table: tablePath(site, traced.table),
            source: traced.source,
            data: traced.after ?? traced.before ?? {},
          }}
          onClose={() => trace(undefined)}
        />
      )}
    </>
  );
}
