// What the site changed between its last two scrapes.
import type { Diff, Site } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useResource } from '../api/use-resource.js';
import { textsOf, type Value } from '../fields.js';
import { sitePath } from '../paths.js';
import { count, figure } from '../wording.js';

const CHANGES_SHOWN = 20;

const textOf = (value: Value | undefined) => textsOf(value ?? null).join(' · ') || '(empty)';

export function SiteChanges({ site }: { site: Site }): VNode | null {
  const diff = useResource<Diff>(site.run > 1 ? `${sitePath(site.id)}/diff?limit=${CHANGES_SHOWN}` : null).value;
  if (!diff || diff.total === 0) return null;
  const { added, removed, changed } = diff.counts;
  return (
    <section class="stack">
      <h2>What changed</h2>
      <p class="quiet">
        From run {diff.from} to run {diff.to}: {figure(added)} added, {figure(removed)} removed, {figure(changed)}{' '}
        changed.
        {diff.total > CHANGES_SHOWN && ` These are the first ${count(CHANGES_SHOWN, 'row')}.`}
      </p>
      <ul class="card listing">
        {diff.changes.map((each) => (
          <li key={each}>
            <div class="row">
              <span class="tally">{each.inDoubt ? `${each.change}?` : each.change}</span>
              <span class="grow">
                <strong class="line">{textsOf(each.after ?? each.before)[0] ?? each.source}</strong>
                {each.fields.map((field) => (
                  <span key={field} class="line difference">
                    {field}: <del>{textOf(each.before?.[field])}</del> <ins>{textOf(each.after?.[field])}</ins>
                  </span>
                ))}
              </span>
              <code class="quiet roomy">{each.table}</code>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
