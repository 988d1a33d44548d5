// The same products across shops.
import type { Comparison, Offer, Product, Shop, Verdict } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { useResource } from '../api/use-resource.js';
import { HistoryDialog } from '../changes/history-dialog.js';
import { Screen } from '../shell/screen.js';
import { FORMATS } from '../table/download-menu.js';
import { Choice } from '../ui/choice.js';
import { Icon } from '../ui/icon.js';
import { Menu } from '../ui/menu.js';
import { Pager } from '../ui/pager.js';
import { Banner, Empty, Failure, Loaded } from '../ui/states.js';
import { Toast } from '../ui/toast.js';
import { useQuery } from '../ui/use-query.js';
import { WordFilter } from '../ui/word-filter.js';
import { WatchButton } from '../watches/watch-form.js';
import { figure, tableName } from '../wording.js';
import { DoubtfulMatches, Verdicts } from './match-lists.js';
import { OffersTable } from './offers-table.js';
import { RatesDialog, ratesIn } from './rates-dialog.js';
import { keyOf, ShopMenu } from './shop-menu.js';
import { useVerdicts } from './use-verdicts.js';

const PRODUCTS_AT_ONCE = 100;
const SETS = [
  ['all', 'All'],
  ['shared', 'In several shops'],
  ['doubtful', 'To confirm'],
] as const;

function Compared({ shops }: { shops: readonly Shop[] }): VNode {
  const { get, all, set, offset } = useQuery();
  const [asking, ask] = useState<{ rates?: true; history?: Offer }>({});
  const saving = useAction();
  const chosen = shops.filter((shop) => all('shop').includes(keyOf(shop)));
  const only = SETS.slice(1).find(([name]) => name === get('only'))?.[0];
  const rates = ratesIn(all('rate'));
  const request = { shops: chosen.map(tableName), rates, only, q: get('q') };
  const resource = useResource<Comparison>(chosen.length === 1 ? null : '/compare', {
    ...request,
    offset,
    limit: PRODUCTS_AT_ONCE,
  });
  const verdicts = useResource<{ verdicts: Verdict[] }>(only === 'doubtful' ? '/matches' : null);
  const judging = useVerdicts(() => [resource, verdicts].map(({ reload }) => reload()));
  const { judge } = judging;
  const comparison = resource.value;
  const compared = chosen.length > 0 ? chosen : (comparison?.shops ?? []);
  const refuse = ({ row }: Offer, { offers }: Product) =>
    judge(
      offers.filter((other) => other.row !== row).map((other) => [row, other.row] as const),
      false,
    );
  const isCompared = (row: Verdict['left']) =>
    compared.some(({ address, table }) => address === row.site && table === row.table);

  function content({ products, counts, ...rest }: Comparison) {
    if (products.length === 0)
      return only === 'doubtful' && counts.all > 0 ? (
        <Empty icon="check" title="No match is in doubt" />
      ) : (
        <Empty
          icon="scales"
          title={only && counts.all > 0 ? 'No product is in several of these shops' : 'No product is like that'}
        />
      );
    return only === 'doubtful' ? (
      <DoubtfulMatches products={products} onJudge={([one, other], same) => judge([[one.row, other.row]], same)} />
    ) : (
      <OffersTable
        comparison={{ products, counts, ...rest }}
        onHistory={(history) => ask({ history })}
        onRefuse={refuse}
      />
    );
  }

  return (
    <>
      <header class="row wraps">
        <h1 class="grow title">Compare</h1>
        <ShopMenu shops={shops} chosen={compared.map(keyOf)} onChange={(shop) => set({ shop })} />
        {comparison && comparison.currencies.length > 1 && (
          <button type="button" class="button" onClick={() => ask({ rates: true })}>
            Rates
          </button>
        )}
        {comparison && <WatchButton tables={comparison.shops} rates={rates} />}
        {comparison && (
          <Menu class="button primary" label={[<Icon key="icon" name="download" />, 'Download']}>
            {FORMATS.map(([format, name]) => (
              <button
                key={format}
                type="button"
                onClick={() =>
                  saving.run(() => download('/compare/export', { ...request, format }, `comparison.${format}`))
                }
              >
                {name} <small>.{format}</small>
              </button>
            ))}
          </Menu>
        )}
      </header>
      <div class="row wraps">
        <Choice
          label="Products shown"
          value={only ?? 'all'}
          options={SETS.map(
            ([name, words]) => [name, `${words} ${comparison ? figure(comparison.counts[name]) : ''}`] as const,
          )}
          onChange={(name) => set({ only: name !== 'all' && name })}
        />
        <WordFilter label="Find products" />
        {(saving.isBusy || (resource.isLoading && comparison)) && <span class="spinner" />}
        <span class="grow" />
        {comparison && comparison.total > 0 && (
          <Pager noun="Products" offset={offset} limit={PRODUCTS_AT_ONCE} total={comparison.total} />
        )}
      </div>
      <Failure error={judging.error ?? saving.error ?? verdicts.error} />
      {comparison?.products.some(({ needsRates }) => needsRates) && (
        <Banner tone="doubt">
          <p class="grow">Prices in different currencies are not ranked until you say what each is worth.</p>
          <button type="button" class="link" onClick={() => ask({ rates: true })}>
            Give rates
          </button>
        </Banner>
      )}
      {chosen.length === 1 ? (
        <Empty icon="scales" title="Choose another shop" text="A comparison takes two or more." />
      ) : (
        <Loaded from={resource} waiting="Matching the products…">
          {content}
        </Loaded>
      )}
      <Verdicts
        verdicts={verdicts.value?.verdicts.filter(({ left, right }) => isCompared(left) && isCompared(right)) ?? []}
        onForget={({ left, right, same }) => judge([[left.id, right.id]], null, same)}
      />
      <Toast news={judging.news} onClose={judging.dismiss} />
      {asking.history && <HistoryDialog of={asking.history.row} onClose={() => ask({})} />}
      {asking.rates && comparison && (
        <RatesDialog
          currencies={comparison.currencies}
          rates={rates}
          onChange={(rate) => set({ rate })}
          onClose={() => ask({})}
        />
      )}
    </>
  );
}

export function CompareView(): VNode {
  const shops = useResource<{ shops: Shop[] }>('/shops');
  return (
    <Screen title="Compare" crumbs={<span class="crumb">Compare</span>}>
      <div class="sheet tight">
        <Loaded from={shops}>
          {({ shops }) =>
            new Set(shops.map(({ site }) => site)).size > 1 ? (
              <Compared shops={shops} />
            ) : (
              <Empty
                icon="scales"
                title="A comparison takes two shops"
                text={`${shops.length > 0 ? `Only ${shops[0].name} has` : 'None of your sites has'} a table with prices. Scrape another shop, and its products are matched here.`}
              >
                <a class="button primary" href="/">
                  Scrape a shop
                </a>
              </Empty>
            )
          }
        </Loaded>
      </div>
    </Screen>
  );
}
