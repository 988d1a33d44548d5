import type { RepairProposal, Result } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { doubtOf, isSame, type Value, valueAt } from '../fields.js';
import { pagePath } from '../paths.js';
import { IconButton } from '../ui/icon.js';
import { TableHead } from '../ui/table-head.js';
import { ValueText } from '../ui/value-text.js';
import { pageName } from '../wording.js';
import { type Verdicts, verdictOn } from './verdicts.js';

interface RepairedProps {
  readonly path: string;
  readonly fields: readonly string[];
  readonly pages: RepairProposal['pages'];
  readonly verdicts: Verdicts;
}

interface Outcome {
  readonly value: Value;
  readonly doubt?: string;
}

const outcomeOf = (result: Result, field: string): Outcome => ({
  value: valueAt(result.data, field),
  doubt: doubtOf(result, field),
});

function afterVerdict(
  { current, repaired }: RepairProposal['pages'][number],
  field: string,
  verdicts: Verdicts,
): Outcome {
  const verdict = verdictOn(field, verdicts);
  if (verdict === 'accept') return outcomeOf(repaired, field);
  if (verdict === 'confirm') return { value: valueAt(repaired.data, field) };
  const isLeft = verdictOn(field.split('.')[0], verdicts) === 'leave';
  return isLeft ? outcomeOf(current, field) : { value: null };
}

function Cell({ label, value, doubt, isNew }: Outcome & { label: string; isNew?: boolean }): VNode {
  return (
    <td data-label={label} class={doubt ? 'doubted' : isNew ? 'mended' : ''} title={doubt || undefined}>
      <div class="cell">
        {doubt && <span class="doubt-mark">?</span>}
        <ValueText value={value} />
      </div>
    </td>
  );
}

/** One drifted page at a time: its last sure values, those of today, and those after the repair. */
export function RepairedPages({ path, fields, pages, verdicts }: RepairedProps): VNode {
  const [at, setAt] = useState(0);
  const { page, known, current } = pages[at];
  return (
    <section class="stack">
      <header class="row wraps">
        <h2>Page by page</h2>
        <a class="line" href={pagePath(path, page)}>
          {pageName(current.source)}
        </a>
        <span class="grow" />
        <span class="quiet">
          {at + 1} of {pages.length}
        </span>
        <IconButton icon="left" label="Previous page" disabled={at === 0} onClick={() => setAt(at - 1)} />
        <IconButton icon="right" label="Next page" disabled={at === pages.length - 1} onClick={() => setAt(at + 1)} />
      </header>
      <div class="card">
        <table class="report compared">
          <TableHead headings={['Field', 'Last sure value', 'Now', 'After the repair']} />
          <tbody>
            {fields.map((field) => {
              const [now, after] = [outcomeOf(current, field), afterVerdict(pages[at], field, verdicts)];
              return (
                <tr key={field}>
                  <th scope="row">{field}</th>
                  <Cell label="Last sure value" value={valueAt(known, field)} />
                  <Cell label="Now" {...now} />
                  <Cell
                    label="After the repair"
                    {...after}
                    isNew={after.value !== null && (Boolean(now.doubt) || !isSame(now.value, after.value))}
                  />
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </section>
  );
}
