import type { Search } from '@ternary/server/types';
import type { VNode } from 'preact';
import { figure, siteName } from '../wording.js';
import { type Asked, filtersIn, withFilter } from './filters.js';

const HEADINGS = new Map([
  ['site', 'Site'],
  ['table', 'Table'],
]);

/** A value's filter goes into the query, where the user can see and change it. */
export function Facets({ search: { facets, filters }, asked }: { search: Search; asked: Asked }): VNode {
  const active = new Map(filtersIn(asked, filters).map(({ label, without }) => [label, without]));
  return (
    <aside class="facets" aria-label="Facets">
      <button type="button" class="skip button" onClick={() => document.querySelector<HTMLElement>('.hits')?.focus()}>
        Skip to the hits
      </button>
      {Object.entries(facets)
        .filter(([, values]) => values.length > 0)
        .map(([name, values]) => (
          <section key={name} class={values.length === 1 ? 'lone' : undefined}>
            <h2 class="eyebrow line">{HEADINGS.get(name) ?? name}</h2>
            <div>
              {values.map(({ value, count, filter }) => (
                <a
                  key={value}
                  class="row"
                  href={active.get(filter) ?? withFilter(asked, filter)}
                  title={value}
                  aria-current={active.has(filter)}
                >
                  <span class="line grow">{name === 'site' ? siteName(value) : value}</span>
                  <span class="quiet">{figure(count)}</span>
                </a>
              ))}
            </div>
          </section>
        ))}
    </aside>
  );
}
