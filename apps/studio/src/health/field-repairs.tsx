// A repair field by field: old values beside new ones, what placed them, and what to do with each.
import type { FieldRepair, RepairProposal } from '@ternary/server/types';
import type { VNode } from 'preact';
import { textsOf, type Value, valueAt } from '../fields.js';
import { TableHead } from '../ui/table-head.js';
import { Meter, ValueText } from '../ui/value-text.js';
import { count } from '../wording.js';
import { deciderOf, isLeaf, optionsFor, type Verdict, type Verdicts, verdictOn } from './verdicts.js';

const BASES = {
  'known-values': 'Known values',
  person: 'What you taught',
  rules: 'Its own rules',
  likeness: 'Likeness: a guess',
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

function Samples({ label, texts }: { label: string; texts: readonly string[] }): VNode {
  return (
    <td data-label={label}>
      {(texts.length > 0 ? texts : ['']).slice(0, SAMPLES_SHOWN).map((text, at) => (
        <span key={at} class="line">
          <ValueText value={text || null} />
        </span>
      ))}
    </td>
  );
}

interface RepairsProps {
  readonly proposal: RepairProposal;
  readonly verdicts: Verdicts;
  readonly onVerdict: (field: string, verdict: Verdict) => void;
}

function Placement({ field, proposal, verdicts, onVerdict }: RepairsProps & { field: FieldRepair }): VNode {
  const { name, placedBy, unplaced = 'lost', confidence } = field;
  const [before, after] = samplesOf(field, proposal.pages);
  const [options, decider, verdict] = [optionsFor(field), deciderOf(name, verdicts), verdictOn(name, verdicts)];
  const sizes = (values: Value[]) => [count(values.flat().filter(Boolean).length, 'record')];
  const known = proposal.pages.filter((page) => textsOf(valueAt(page.known, name)).length > 0);
  // Of a list, the number of records shows what its values cannot: whether all are found.
  const [old, mended] =
    isLeaf(field, proposal.fields) || known.length === 0
      ? [before, after]
      : [
          sizes(known.map((page) => valueAt(page.known, name))),
          sizes(known.map(({ repaired }) => valueAt(repaired.data, name))),
        ];
  return (
    <tr>
      <th scope="row">{name}</th>
      <Samples label="Old design" texts={old} />
      <Samples label="New design" texts={placedBy || unplaced === 'deferred' ? mended : []} />
      <td data-label="Placed by">
        {placedBy ? (
          <>
            <span class="line">{BASES[placedBy]}</span>
            <Meter share={confidence} />
          </>
        ) : (
          <span class={unplaced === 'retired' ? 'badge plain' : 'badge bad'}>{UNPLACED[unplaced]}</span>
        )}
      </td>
      <td data-label="What to do">
        {decider !== name && <span class="quiet">As {decider}</span>}
        {decider === name && options.length > 0 && (
          <select
            aria-label={`What to do with ${name}`}
            value={verdict}
            onChange={({ currentTarget }) => onVerdict(name, currentTarget.value as Verdict)}
          >
            {options.map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        )}
      </td>
    </tr>
  );
}

export function FieldRepairs(props: RepairsProps): VNode {
  return (
    <section class="stack">
      <h2>Field by field</h2>
      <div class="card">
        <table class="report compared">
          <TableHead headings={['Field', 'Old design', 'New design', 'Placed by', 'What to do']} />
          <tbody>
            {props.proposal.fields.map((field) => (
              <Placement key={field.name} field={field} {...props} />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
