import type { FieldRules, Rule } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { useResource } from '../api/use-resource.js';
import { huesOf, namedFields } from '../fields.js';
import { pagePath, withQuery } from '../paths.js';
import type { OpenTable } from '../table/open-table.js';
import { Empty, Loaded } from '../ui/states.js';
import { Meter, ValueText } from '../ui/value-text.js';
import { count, pageName, percent } from '../wording.js';
import { ChainDiagram } from './chain-diagram.js';

const ROLES: Readonly<Record<string, string | undefined>> = {
  scope: 'The list starts at',
  'scope.until': 'The list ends at',
  find: 'The value starts at',
  each: 'Each item starts at',
  until: 'It ends at',
  except: 'Except for',
};
const KINDS = { value: 'A text', values: 'A list of texts', records: 'A list of records', group: 'A group' } as const;
const RESERVE_SHOWN = 3;

const asValue = (found: Rule['found']) => (typeof found === 'string' ? found : [...(found ?? [])]);

function RuleCard({ rule }: { rule: Rule }): VNode {
  const expressions = Object.entries(rule.expressions);
  return (
    <li class="card rule">
      <header class="row wraps">
        <h4 class="grow title">{rule.words}</h4>
        <span class="quiet" title="Its say in the field’s vote">
          Weight {rule.weight.toFixed(2)}
        </span>
        {rule.resilience !== undefined && (
          <span class="row quiet" title="The share of imitated redesigns that it survived">
            Resilience <Meter share={rule.resilience} />
          </span>
        )}
      </header>
      {expressions.map(([role, expression]) => (
        <figure key={role}>
          {expressions.length > 1 && <figcaption class="eyebrow">{ROLES[role] ?? role}</figcaption>}
          {rule.chains[role] && <ChainDiagram chain={rule.chains[role]} />}
          <code class="expression">{expression}</code>
        </figure>
      ))}
      {rule.found !== undefined && (
        <footer class="row">
          <span class={rule.won ? 'badge good' : 'badge doubt'}>{rule.won ? 'Agrees' : 'Outvoted'}</span>
          <span class="line grow">
            {rule.found === null ? <span class="quiet">Finds nothing</span> : <ValueText value={asValue(rule.found)} />}
          </span>
        </footer>
      )}
    </li>
  );
}

/** `isInRow`: the field is directly in the list at whose records a page can be opened. */
function Committee({ path, field, isInRow }: { path: string; field: FieldRules; isInRow: boolean }): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const trusted = field.rules.filter((rule) => !rule.reserve);
  const reserve = field.rules.filter((rule) => rule.reserve);
  const cards = (rules: readonly Rule[]) => (
    <ol class="stack">
      {rules.map((rule) => (
        <RuleCard key={rule} rule={rule} />
      ))}
    </ol>
  );
  return (
    <div class="sheet">
      <header class="row wraps">
        <div class="grow title">
          <h2>{field.name}</h2>
          <p class="quiet">
            {KINDS[field.type]}, in {percent(field.fill)} of the samples.
            {field.recovered && ' On this page it was recovered by its likeness to them, not by the rules’ vote.'}
          </p>
        </div>
      </header>
      {field.page !== null && field.found !== undefined && (
        <section class="card trial" aria-label="Trial">
          <p class="quiet">
            Tried on {field.record && `record ${field.record} of `}
            <a
              href={withQuery(pagePath(path, field.page), { item: isInRow && field.record && field.record - 1 })}
              title={field.source ?? undefined}
            >
              {pageName(field.source)}
            </a>
          </p>
          <p class="line">
            <ValueText value={asValue(field.found)} />
          </p>
        </section>
      )}
      {field.rules.length === 0 && <Empty icon="chain" title="It has no rules of its own" />}
      {trusted.length > 0 && (
        <section class="stack">
          <h3>
            Trusted <small>{count(trusted.length, 'rule')}, for pages that look familiar</small>
          </h3>
          {cards(trusted)}
        </section>
      )}
      {reserve.length > 0 && (
        <section class="stack">
          <h3>
            In reserve <small>{count(reserve.length, 'rule')} with other anchors, for a redesign</small>
          </h3>
          {cards(showsAll ? reserve : reserve.slice(0, RESERVE_SHOWN))}
          {!showsAll && reserve.length > RESERVE_SHOWN && (
            <button type="button" class="button" onClick={() => setShowsAll(true)}>
              Show {reserve.length - RESERVE_SHOWN} more
            </button>
          )}
        </section>
      )}
    </div>
  );
}

export function RulesView({ open: { table, path } }: { open: OpenTable }): VNode {
  const fields = namedFields(table.fields);
  const hues = huesOf(fields.filter((each) => !each.fields));
  const { field = fields[0]?.path, page, record } = useLocation().query;
  const holderOf = (name: string) => name.split('.').slice(0, -1).join('.');
  const rules = useResource<FieldRules>(withQuery(`${path}/rules`, { field, page, record }));
  return (
    <div class="with-index">
      <nav aria-label="Fields">
        {fields.map((each) => (
          <a
            key={each.path}
            class={each.fields ? 'field-name holder' : 'field-name'}
            style={{ '--hue': hues.get(each.path), '--depth': String(each.depth) }}
            href={withQuery(`${path}/rules`, {
              field: each.path,
              page,
              record: holderOf(each.path) === holderOf(field) && record,
            })}
            aria-current={each.path === field && 'page'}
          >
            {each.name}
          </a>
        ))}
      </nav>
      <div key={rules.value?.name} class="tab-panel">
        <Loaded from={rules}>
          {(value) => <Committee path={path} field={value} isInRow={holderOf(value.name) === fields[0].path} />}
        </Loaded>
      </div>
    </div>
  );
}
