import type { Search, Site } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { useResource } from '../api/use-resource.js';
import { offsetOf, type Query, withQuery } from '../paths.js';
import { Screen } from '../shell/screen.js';
import { focusOnMount, submitting } from '../ui/forms.js';
import { Icon } from '../ui/icon.js';
import { Pager } from '../ui/pager.js';
import { Empty, Loaded } from '../ui/states.js';
import { count } from '../wording.js';
import { Facets, TAGS } from './facets.js';
import { briefFields, HitCard } from './hit-card.js';

const LIMIT = 10;
const FIELDS_COUNTED = 8;
const FORMS = [
  ['copper kettle', 'Either word; pages with both, in this order, come first'],
  ['"cast iron"', 'The phrase'],
  ['+steel -enamel', 'With one word, and without the other'],
  ['ket*', 'Words that start so'],
  ['colour:blue', 'A word in a field'],
  ['price:10..50', 'A range of numbers, money, measures or dates'],
];

function Syntax(): VNode {
  return (
    <ul class="card listing syntax" aria-label="Forms of a query">
      {FORMS.map(([form, meaning]) => (
        <li key={form}>
          <a class="row" href={withQuery('/search', { q: form })}>
            <code>{form}</code>
            <span class="quiet grow">{meaning}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function Results({ search: { hits, total, facets, suggestion, warnings = [] } }: { search: Search }): VNode {
  const { query, route } = useLocation();
  const { q, site, table, sort = '', ranking, explain } = query;
  const changed = (change: Query) => withQuery('/search', { ...query, offset: 0, ...change });
  // Which fields are worth counting is known only from the hits, so they are asked for afterwards.
  const fields = [...new Set(hits.flatMap((hit) => briefFields(hit).map(([name]) => name)))].slice(0, FIELDS_COUNTED);
  const counted = useResource<Search>(
    fields.length > 0 ? withQuery('/search', { q, site, table, limit: 1, facet: fields }) : null,
  );
  const correction = suggestion && (
    <p class="suggestion">
      Did you mean <a href={changed({ q: suggestion })}>{suggestion}</a>?
    </p>
  );
  const sites = useResource<{ sites: Site[] }>(total === 0 ? '/sites' : null).value?.sites;
  if (sites?.length === 0) {
    return (
      <Empty icon="search" title="Nothing to search yet" text="Pages are found here once a site has been scraped.">
        <a class="button" href="/">
          Scrape a site
        </a>
      </Empty>
    );
  }
  if (total === 0) {
    return (
      <Empty icon="search" title="No page matches" text={warnings.join(' ') || 'Try fewer words, or other ones.'}>
        {correction}
        {(site || table) && (
          <a class="button" href={changed({ site: '', table: '' })}>
            Search every site and table
          </a>
        )}
      </Empty>
    );
  }
  return (
    <div class="results">
      <section class="stack">
        <header class="row wraps">
          <p class="quiet grow title" role="status">
            {count(total, 'page')}
          </p>
          <label class="check">
            <input type="checkbox" checked={Boolean(explain)} onChange={() => route(changed({ explain: !explain }))} />{' '}
            Scores
          </label>
          <select
            aria-label="Order"
            value={ranking === 'paper' ? 'links' : sort && `by ${sort}`}
            onChange={({ currentTarget: { value } }) =>
              route(changed({ ranking: value === 'links' && 'paper', sort: value.startsWith('by ') && value.slice(3) }))
            }
          >
            <option value="">Most relevant</option>
            <option value="links">Link rank</option>
            {[...new Set([...fields, sort.replace(/^-/, '')])].filter(Boolean).map((field) => [
              <option key="up" value={`by ${field}`}>
                {field}, lowest first
              </option>,
              <option key="down" value={`by -${field}`}>
                {field}, highest first
              </option>,
            ])}
          </select>
        </header>
        {correction}
        <ol class="hits">
          {hits.map((hit) => (
            <HitCard key={hit.id} hit={hit} />
          ))}
        </ol>
        {total > LIMIT && <Pager noun="Hits" offset={offsetOf(query.offset)} limit={LIMIT} total={total} />}
      </section>
      <Facets facets={{ ...facets, ...counted.value?.facets }} />
    </div>
  );
}

export function SearchView(): VNode {
  const { query, route } = useLocation();
  const { q = '', site, table, sort, ranking, explain } = query;
  const [typed, setTyped] = useState(q);
  useLayoutEffect(() => setTyped(q), [q]);
  const asked = { q, site, table, sort, ranking, explain };
  const paging = { limit: LIMIT, offset: offsetOf(query.offset), facet: Object.keys(TAGS) };
  const search = useResource<Search>(q ? withQuery('/search', { ...asked, ...paging }) : null);
  return (
    <Screen title={q || 'Search'} crumbs={<span class="crumb">Search</span>}>
      <div class={q ? 'sheet search' : 'sheet narrow'}>
        {!q && (
          <header class="hero">
            <h1>Search what you collected</h1>
            <p>The text and the fields of every stored page, with synonyms.</p>
          </header>
        )}
        <form class="big-input" onSubmit={submitting(() => route(withQuery('/search', { ...asked, q: typed.trim() })))}>
          {search.isLoading ? <span class="spinner" /> : <Icon name="search" />}
          <input
            ref={q ? undefined : focusOnMount}
            id="query"
            type="search"
            aria-label="Query"
            placeholder="Words, a phrase, or field:value"
            autocomplete="off"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button type="submit" class="button primary">
            Search
          </button>
        </form>
        {q ? <Loaded from={search}>{(value) => <Results search={value} />}</Loaded> : <Syntax />}
      </div>
    </Screen>
  );
}
