import type { Search } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { useResource } from '../api/use-resource.js';
import { offsetOf, withQuery } from '../paths.js';
import { Screen } from '../shell/screen.js';
import { focusOnMount, submitting } from '../ui/forms.js';
import { Icon } from '../ui/icon.js';
import { Loaded } from '../ui/states.js';
import { ActiveFilters } from './active-filters.js';
import { filtersIn, settingsIn } from './filters.js';
import { LIMIT, Results } from './results.js';
import { keepPlace, usePlace } from './use-place.js';

const FACET_VALUES = 6;
const FORMS = [
  ['copper kettle', 'Either word; pages with both, in this order, come first'],
  ['"cast iron"', 'The phrase'],
  ['+steel -enamel', 'With one word, and without the other'],
  ['ket*', 'Words that start so'],
  ['colour:blue', 'A word in a field'],
  ['price:10..50', 'A range of numbers, money, measures or dates'],
  ['weight:<1kg', 'A measure, in whatever unit the pages give it'],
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

export function SearchView(): VNode {
  const { query, route } = useLocation();
  const { q = '', site, table, sort, ranking, explain } = query;
  const [typed, setTyped] = useState(q);
  useLayoutEffect(() => setTyped(q), [q]);
  const paging = { limit: LIMIT, offset: offsetOf(query.offset), facet: '*', facetLimit: FACET_VALUES };
  const search = useResource<Search>(
    q ? withQuery('/search', { q, site, table, sort, ranking, explain, ...paging }) : null,
  );
  const answered = useRef(query);
  if (!search.isLoading) answered.current = query;
  const asked = answered.current;
  const status = useRef<HTMLParagraphElement>(null);
  usePlace(!search.isLoading && search.value !== undefined, status);
  return (
    <Screen title={q || 'Search'} crumbs={<span class="crumb">Search</span>}>
      <div class={q ? 'sheet search' : 'sheet narrow'} onClickCapture={keepPlace}>
        {!q && (
          <header class="hero">
            <h1>Search what you collected</h1>
            <p>The text and the fields of every stored page, with synonyms.</p>
          </header>
        )}
        <form class="big-input" onSubmit={submitting(() => route(withQuery('/search', { q: typed.trim(), explain })))}>
          {search.isLoading ? <span class="spinner" /> : <Icon name="search" />}
          <input
            ref={q ? undefined : focusOnMount}
            id="query"
            type="search"
            aria-label="Query"
            placeholder="Words, a phrase, or field:value"
            autocomplete="off"
            value={typed}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button type="submit" class="button primary">
            Search
          </button>
        </form>
        {q && <ActiveFilters all={[...filtersIn(asked, search.value?.filters), ...settingsIn(asked)]} />}
        {q ? (
          <Loaded from={search}>{(value) => <Results search={value} asked={asked} status={status} />}</Loaded>
        ) : (
          <Syntax />
        )}
      </div>
    </Screen>
  );
}
