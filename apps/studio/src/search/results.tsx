import type { Search, Site } from '@ternary/server/types';
import type { Ref, VNode } from 'preact';
import { useLocation } from 'preact-iso/router';
import { useResource } from '../api/use-resource.js';
import { offsetOf } from '../paths.js';
import { Pager } from '../ui/pager.js';
import { Redirect } from '../ui/redirect.js';
import { Banner, Empty } from '../ui/states.js';
import { count } from '../wording.js';
import { Facets } from './facets.js';
import { type Asked, changed, orderName, settingsIn } from './filters.js';
import { briefFields, HitCard } from './hit-card.js';

export const LIMIT = 10;
const FIELDS_OFFERED = 12;

interface ResultsProps {
  readonly search: Search;
  /** What it is the answer to, which is not the address while another is on its way. */
  readonly asked: Asked;
  readonly status: Ref<HTMLParagraphElement>;
}

function Correction({ search: { suggestion }, asked }: Omit<ResultsProps, 'status'>): VNode | null {
  return suggestion ? (
    <p class="suggestion">
      Did you mean <a href={changed(asked, { q: suggestion })}>{suggestion}</a>?
    </p>
  ) : null;
}

function NoHits({ search, asked }: Omit<ResultsProps, 'status'>): VNode {
  const sites = useResource<{ sites: Site[] }>('/sites').value?.sites;
  if (sites?.length === 0) {
    return (
      <Empty icon="search" title="Nothing to search yet" text="Pages are found here once a site has been scraped.">
        <a class="button" href="/">
          Scrape a site
        </a>
      </Empty>
    );
  }
  const isFiltered = search.filters !== undefined || settingsIn({ site: asked.site, table: asked.table }).length > 0;
  const hint = isFiltered ? 'Try removing a filter.' : 'Try other words.';
  return (
    <div role="status">
      <Empty icon="search" title="Nothing matches" text={search.warnings?.join(' ') ?? hint}>
        <Correction search={search} asked={asked} />
      </Empty>
    </div>
  );
}

function Order({ search: { hits }, asked }: Omit<ResultsProps, 'status'>): VNode {
  const { route } = useLocation();
  const { sort = '', ranking } = asked;
  const fields = [...new Set(hits.flatMap((hit) => briefFields(hit).map(([name]) => name)))].slice(0, FIELDS_OFFERED);
  const sorts = [...new Set([...fields, sort.replace(/^-/, '')])].filter(Boolean).flatMap((name) => [name, `-${name}`]);
  return (
    <select
      aria-label="Order"
      value={ranking === 'paper' ? 'links' : sort && `by ${sort}`}
      onChange={({ currentTarget: { value } }) =>
        route(
          changed(asked, { ranking: value === 'links' && 'paper', sort: value.startsWith('by ') && value.slice(3) }),
        )
      }
    >
      <option value="">Most relevant</option>
      <option value="links">Link rank</option>
      {sorts.map((each) => (
        <option key={each} value={`by ${each}`}>
          {orderName(each)}
        </option>
      ))}
    </select>
  );
}

export function Results({ search, asked, status }: ResultsProps): VNode {
  const { route } = useLocation();
  const { hits, total, warnings } = search;
  const { q = '', explain } = asked;
  if (total === 0) return <NoHits search={search} asked={asked} />;
  if (hits.length === 0) return <Redirect to={changed(asked, { offset: LIMIT * Math.floor((total - 1) / LIMIT) })} />;
  return (
    <div class="results">
      <header class="stack">
        <div class="row wraps">
          <p ref={status} class="quiet grow total" role="status" tabIndex={-1}>
            {count(total, 'hit')}
          </p>
          <label class="check">
            <input
              type="checkbox"
              checked={Boolean(explain)}
              onChange={() => route(changed(asked, { explain: !explain, offset: asked.offset }))}
            />{' '}
            Scores
          </label>
          <Order search={search} asked={asked} />
        </div>
        {warnings && (
          <Banner tone="doubt">
            <p class="grow">{warnings.join(' ')}</p>
          </Banner>
        )}
        <Correction search={search} asked={asked} />
      </header>
      <Facets search={search} asked={asked} />
      <section class="stack">
        <ol class="hits" aria-label="Hits" tabIndex={-1}>
          {hits.map((hit) => (
            <HitCard key={hit.id} hit={hit} query={q} sort={asked.sort?.replace(/^-/, '')} />
          ))}
        </ol>
        {total > LIMIT && <Pager noun="Hits" offset={offsetOf(asked.offset)} limit={LIMIT} total={total} />}
      </section>
    </div>
  );
}
