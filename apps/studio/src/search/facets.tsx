import type { Search } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso/router';
import { withQuery } from '../paths.js';
import { figure, siteName } from '../wording.js';

/** These have parameters of their own. A field's value goes into the query, where the user can see and change it. */
export const TAGS: Readonly<Record<string, string>> = { site: 'Site', table: 'Table' };
const VALUES_SHOWN = 6;
const FIELDS_SHOWN = 4;

export function Facets({ facets }: { facets: Search['facets'] }): VNode {
  const { query } = useLocation();
  const { q = '' } = query;

  function toggled(name: string, value: string): [isOn: boolean, address: string] {
    const term = `${name}:"${value.replaceAll('"', ' ')}"`;
    const isTag = Object.hasOwn(TAGS, name);
    const isOn = isTag ? query[name] === value : q.includes(term);
    const change = isTag ? { [name]: isOn ? '' : value } : { q: (isOn ? q.replace(term, '') : `${q} ${term}`).trim() };
    return [isOn, withQuery('/search', { ...query, ...change, offset: 0 })];
  }

  // A field whose values all differ narrows nothing down, and amounts are better served by a range or the order.
  const isUseful = ([name, values]: [string, Search['facets'][string]]) =>
    values.some(
      ({ value, count }) =>
        Object.hasOwn(TAGS, name) || (count > 1 && /\p{L}{3}/u.test(value)) || toggled(name, value)[0],
    );
  return (
    <aside class="facets" aria-label="Facets">
      {Object.entries(facets)
        .filter(isUseful)
        .slice(0, Object.keys(TAGS).length + FIELDS_SHOWN)
        .map(([name, values]) => (
          <section key={name}>
            <h2 class="eyebrow">{Object.hasOwn(TAGS, name) ? TAGS[name] : name}</h2>
            {values.slice(0, VALUES_SHOWN).map(({ value, count }) => {
              const [isOn, address] = toggled(name, value);
              return (
                <a key={value} class="row" href={address} title={value} aria-current={isOn}>
                  <span class="line grow">{name === 'site' ? siteName(value) : value}</span>
                  <span class="quiet">{figure(count)}</span>
                </a>
              );
            })}
          </section>
        ))}
    </aside>
  );
}
