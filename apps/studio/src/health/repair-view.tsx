import type { RepairProposal } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { runJob } from '../api/jobs.js';
import { useAction } from '../api/use-action.js';
import { useResource } from '../api/use-resource.js';
import { changeFields, type OpenTable } from '../table/open-table.js';
import { Banner, Empty, Failure, Loaded } from '../ui/states.js';
import { count, pageName } from '../wording.js';
import { FieldRepairs } from './field-repairs.js';
import { hasOpenFields, OpenFields } from './open-fields.js';
import { RepairedPages } from './repaired-pages.js';
import { isLeaf, requestOf, type Verdicts, verdictOn } from './verdicts.js';

function Review({ open, proposal }: { open: OpenTable; proposal: RepairProposal }): VNode {
  const { wrapper, basedOn, fields, pages, warnings } = proposal;
  const { run, isBusy, error } = useAction();
  const [verdicts, setVerdicts] = useState<Verdicts>(new Map());
  const leaves = fields.filter((field) => isLeaf(field, fields) && field.unplaced !== 'retired');
  const placed = leaves.filter(({ placedBy }) => placedBy);
  const taken = placed.filter(({ name }) => ['accept', 'confirm'].includes(verdictOn(name, verdicts))).length;
  const request = requestOf(fields, verdicts);
  const { retire } = request;
  const isRetiring = taken === 0 && retire.length > 0;
  async function apply() {
    if (isRetiring) await changeFields(open, { retire, basedOn });
    else await runJob(`${open.path}/repair`, { method: 'PUT', body: { wrapper, basedOn, ...request } });
    const news = [
      !isRetiring && `Repaired ${count(taken, 'field')}. The wrapper reads the old design too.`,
      retire.length > 0 && `Retired ${retire.join(', ')}.`,
    ];
    open.onChanged(news.filter(Boolean).join(' '));
  }
  const verb = taken === placed.length ? 'Accept the repair' : `Accept ${count(taken, 'field')}`;
  return (
    <>
      <header class="row wraps decision">
        <div class="grow title">
          <h2>
            The repair places {placed.length} of {count(leaves.length, 'field')}
          </h2>
          <p class="quiet">Nothing changes until you accept it, and Versions can undo that.</p>
        </div>
        <a class="button" href={open.path}>
          Not now
        </a>
        <button
          type="button"
          class="button primary"
          disabled={isBusy || (taken === 0 && !isRetiring)}
          onClick={() => run(apply)}
        >
          {isBusy ? 'Applying…' : isRetiring ? `Retire ${count(retire.length, 'field')}` : verb}
        </button>
      </header>
      <Failure error={error} />
      {warnings.length > 0 && (
        <Banner tone="doubt">
          <ul class="grow">
            {warnings.map(({ source, message }) => (
              <li key={`${source} ${message}`}>{source ? `${pageName(source)}: ${message}` : message}</li>
            ))}
          </ul>
        </Banner>
      )}
      <FieldRepairs
        proposal={proposal}
        verdicts={verdicts}
        onVerdict={(field, verdict) => setVerdicts(new Map(verdicts).set(field, verdict))}
      />
      {pages.length > 0 && (
        <RepairedPages path={open.path} fields={leaves.map(({ name }) => name)} pages={pages} verdicts={verdicts} />
      )}
    </>
  );
}

export function RepairView({ open }: { open: OpenTable }): VNode {
  const { table } = open;
  // Fields that wait for a person keep their pages in doubt. Another repair would mostly say the same, so it is only offered.
  const isWaiting = hasOpenFields(table);
  const [isAsked, setAsked] = useState(false);
  const isWanted = isAsked || table.needsRepair || (table.drifted > 0 && !isWaiting);
  const proposal = useResource<RepairProposal>(isWanted ? `${open.path}/repair` : null, {});
  const isIdle = !isWanted || proposal.error?.code === 'nothing-to-repair';
  return (
    <div class="sheet">
      {!isIdle && (
        <Loaded from={proposal} waiting="Finding the fields in the new design…">
          {(value) => <Review open={open} proposal={value} />}
        </Loaded>
      )}
      {isIdle && <OpenFields open={open} />}
      {isIdle && isWaiting && !isWanted && (
        <p class="row wraps">
          <button type="button" class="button" onClick={() => setAsked(true)}>
            Try another repair
          </button>
          <span class="quiet">It may find more if the site has changed since.</span>
        </p>
      )}
      {isIdle && (isWanted || !isWaiting) && (
        <Empty
          icon="check"
          title="Nothing to repair"
          text="Every page fits the wrapper. After a redesign, a repair is shown here for you to review."
        />
      )}
    </div>
  );
}
