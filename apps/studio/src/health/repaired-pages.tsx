import type { RepairProposal, Result } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { doubtOf, isSame, valueAt } from '../fields.js';
import { pagePath } from '../paths.js';
import { IconButton } from '../ui/icon.js';
import { ValueText } from '../ui/value-text.js';
import { pageName } from '../wording.js';

interface RepairedProps {
  readonly path: string;
  readonly fields: readonly string[];
  readonly pages: RepairProposal['pages'];
}

function Outcome({ result, field, isNew }: { result: Result; field: string; isNew?: boolean }): VNode {
  const doubt = doubtOf(result, field);
  return (
    <td class={doubt ? 'doubted' : isNew ? 'mended' : ''} title={doubt || undefined}>
      <div class="cell">
        {doubt && <span class="doubt-mark">?</span>}
        <ValueText value={valueAt(result.data, field)} />
      </div>
    </td>
  );
}

/** One drifted page at a time: its last sure values, those of today, and those after the repair. */
export function RepairedPages({ path, fields, pages }: RepairedProps): VNode {
  const [at, setAt] = useState(0);
  const { page, known, current, repaired } = pages[at];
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
      <div class="card scroller">
        <table class="report compared">
          <thead>
            <tr>
              <th scope="col">Field</th>
              <th scope="col">Last sure value</th>
              <th scope="col">Now</th>
              <th scope="col">After the repair</th>
            </tr>
          </thead>
          <tbody>
            {fields.map((field) => (
              <tr key={field}>
                <th scope="row">{field}</th>
                <td>
                  <div class="cell">
                    <ValueText value={valueAt(known, field)} />
                  </div>
                </td>
                <Outcome result={current} field={field} />
                <Outcome
                  result={repaired}
                  field={field}
                  isNew={
                    Boolean(doubtOf(current, field)) ||
                    !isSame(valueAt(current.data, field), valueAt(repaired.data, field))
                  }
                />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
