import type { FieldRepair, RepairProposal } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useAction } from '../api/use-action.js';
import { useResource } from '../api/use-resource.js';
import { namedFields, textsOf, valueAt } from '../fields.js';
import { type OpenTable, saveWrapper } from '../table/open-table.js';
import { Banner, Empty, Failure, Loaded } from '../ui/states.js';
import { Meter, ValueText } from '../ui/value-text.js';
import { count, pageName } from '../wording.js';
import { RepairedPages } from './repaired-pages.js';

const BASES = {
  'known-values': 'Known values',
  person: 'What you taught',
  rules: 'Its own rules',
  likeness: 'Likeness: stays in doubt',
} as const;
const UNPLACED = {
  lost: 'Not placed',
  gone: 'Not placed: gone',
  retired: 'Retired',
  deferred: 'Guessed on each page',
} as const;
const SAMPLES_SHOWN = 3;

type Pages = RepairProposal['pages'];

/** The wrapper's own samples come from different pages. Where old values are known, each line is of one page. */
function samplesOf({ name, before, after }: FieldRepair, pages: Pages): (readonly string[])[] {
  const pairs = pages
    .map(({ known, repaired }) => [known, repaired.data].map((data) => textsOf(valueAt(data, name)).join(' · ')))
    .filter(([old, mended], at, all) => old && all.findIndex((each) => each[0] === old && each[1] === mended) === at);
  return pairs.length > 0 ? [pairs.map(([old]) => old), pairs.map(([, mended]) => mended)] : [before, after];
}

function Samples({ texts }: { texts: readonly string[] }): VNode {
  return (
    <td>
      {(texts.length > 0 ? texts : ['']).slice(0, SAMPLES_SHOWN).map((text, at) => (
        <span key={at} class="line">
          <ValueText value={text || null} />
        </span>
      ))}
    </td>
  );
}

function Placement({ field, pages }: { field: FieldRepair; pages: Pages }): VNode {
  const { name, placedBy, unplaced = 'lost', confidence } = field;
  const [before, after] = samplesOf(field, pages);
  return (
    <tr>
      <th scope="row">{name}</th>
      <Samples texts={before} />
      <Samples texts={placedBy || unplaced === 'deferred' ? after : []} />
      <td>
        {placedBy ? (
          <>
            <span class="line">{BASES[placedBy]}</span>
            <Meter share={confidence} />
          </>
        ) : (
          <span class={unplaced === 'retired' ? 'badge plain' : 'badge bad'}>{UNPLACED[unplaced]}</span>
        )}
      </td>
    </tr>
  );
}

function Review({ open, proposal }: { open: OpenTable; proposal: RepairProposal }): VNode {
  const { wrapper, basedOn, fields, pages, warnings } = proposal;
  const { run, isBusy, error } = useAction();
  const placed = fields.filter(({ placedBy }) => placedBy).length;
  const accept = async () => {
    await saveWrapper(open, { wrapper, basedOn, origin: 'repaired' });
    open.onChanged('Repaired. The wrapper reads the old design too.');
  };
  const leaves = namedFields(open.table.fields).flatMap((field) => (field.fields ? [] : field.path));
  return (
    <div class="sheet">
      <header class="row wraps">
        <div class="grow title">
          <h2>
            The repair places {placed} of {count(fields.length, 'field')}
          </h2>
          <p class="quiet">
            Nothing changes until you accept it.{placed < fields.length && ' Afterwards you can teach the others.'}
          </p>
        </div>
        <a class="button" href={open.path}>
          Not now
        </a>
        <button type="button" class="button primary" disabled={isBusy || placed === 0} onClick={() => run(accept)}>
          {isBusy ? 'Applying…' : 'Accept the repair'}
        </button>
      </header>
      <Failure error={error} />
      {warnings.map(({ source = '', message }) => (
        <Banner key={source + message} tone="doubt">
          {pageName(source)}: {message}
        </Banner>
      ))}
      {pages.length > 0 && <RepairedPages path={open.path} fields={leaves} pages={pages} />}
      <section class="stack">
        <h2>Field by field</h2>
        <div class="card scroller">
          <table class="report compared">
            <thead>
              <tr>
                <th scope="col">Field</th>
                <th scope="col">Old design</th>
                <th scope="col">New design</th>
                <th scope="col">Placed by</th>
              </tr>
            </thead>
            <tbody>
              {fields.map((field) => (
                <Placement key={field.name} field={field} pages={pages} />
              ))}
            </tbody>
          </table>
        </div>
      </section>
    </div>
  );
}

export function RepairView({ open }: { open: OpenTable }): VNode {
  // A field that was gone may be back, which makes no page drift.
  const isWanted = open.table.needsRepair || open.table.drifted > 0 || open.table.unplaced.length > 0;
  const proposal = useResource<RepairProposal>(isWanted ? `${open.path}/repair` : null, {});
  if (!isWanted || proposal.error?.code === 'nothing-to-repair') {
    return (
      <Empty
        icon="check"
        title="Nothing to repair"
        text="Every page fits the wrapper. After a redesign, a repair is shown here for you to review."
      />
    );
  }
  return (
    <Loaded from={proposal} waiting="Finding the fields in the new design…">
      {(value) => <Review open={open} proposal={value} />}
    </Loaded>
  );
}
