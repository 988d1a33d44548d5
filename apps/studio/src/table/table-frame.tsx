import type { Site, Table } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useResource } from '../api/use-resource.js';
import { Changes } from '../changes/changes-view.js';
import { RulesView } from '../explain/rules-view.js';
import { TreeView } from '../explain/tree-view.js';
import { HealthView } from '../health/health-view.js';
import { RepairView } from '../health/repair-view.js';
import { DraftReminder } from '../page/draft-reminder.js';
import { FirstPage, StoredPage } from '../page/stored-page.js';
import { UnmatchedPage } from '../page/unmatched-page.js';
import { sitePath, tablePath, UNMATCHED } from '../paths.js';
import { Screen } from '../shell/screen.js';
import { TableState } from '../sites/site-state.js';
import { Menu } from '../ui/menu.js';
import { Empty, Loaded } from '../ui/states.js';
import { type News, Toast } from '../ui/toast.js';
import { WatchButton } from '../watches/watch-form.js';
import { count, siteName } from '../wording.js';
import { DownloadMenu, type Shown } from './download-menu.js';
import type { OpenTable } from './open-table.js';
import { RecordsView } from './records-view.js';
import { UnmatchedView } from './unmatched-view.js';
import { VersionsView } from './versions-view.js';

const TABS = [
  { tab: '', label: 'Records' },
  { tab: 'changes', label: 'Changes' },
  { tab: 'pages', label: 'Teach', View: FirstPage },
  { tab: 'health', label: 'Health', View: HealthView },
  { tab: 'repair', label: 'Repair', View: RepairView },
  { tab: 'rules', label: 'Rules', View: RulesView },
  { tab: 'tree', label: 'Tree', View: TreeView },
  { tab: 'versions', label: 'Versions', View: VersionsView },
];

interface Params {
  readonly site: string;
  readonly table: string;
  readonly tab?: string;
  readonly page?: string;
}

function Crumbs({ site, name }: { site: Site; name: string }): VNode {
  return (
    <>
      <a class="crumb" href={sitePath(site.id)}>
        {siteName(site.address)}
      </a>
      <span class="crumb">
        <Menu class="switcher" label={<span class="line">{name}</span>}>
          {site.tables.map((table) => (
            <a key={table.name} href={tablePath(site.id, table.name)}>
              {table.name} <small>{count(table.pages, 'page')}</small>
            </a>
          ))}
          <hr />
          <a href={tablePath(site.id, null)}>Unmatched pages</a>
        </Menu>
      </span>
    </>
  );
}

function Tabs({ site, table: name, tab = '', page }: Omit<Params, 'site'> & { site: Site }): VNode {
  const path = tablePath(site.id, name);
  const resource = useResource<Table>(path);
  const [news, setNews] = useState<News>();
  const [shown, setShown] = useState<Shown>();
  const onChanged = (text: string, caveat?: string) => {
    setNews({ text, caveat });
    resource.reload();
  };
  const View = TABS.find((each) => each.tab === tab)?.View;
  const content = (open: OpenTable) => {
    if (tab === '') return <RecordsView open={open} onShown={setShown} />;
    if (tab === 'changes') return <Changes site={site} table={name} />;
    if (tab === 'pages' && page) return <StoredPage open={open} page={page} />;
    return View ? <View open={open} /> : <Empty icon="search" title="A table has no such view" />;
  };
  return (
    <Loaded from={resource}>
      {(table) => (
        <>
          <header class="table-bar">
            <h1 class="line">{table.name}</h1>
            <TableState tables={[table]} />
            <nav class="tabs" aria-label="Views of the table">
              {TABS.map((each) => (
                <a
                  key={each.tab}
                  href={each.tab ? `${path}/${each.tab}` : path}
                  aria-current={each.tab === tab && 'page'}
                >
                  {each.label}
                </a>
              ))}
            </nav>
            {site.isOnWeb && <WatchButton tables={[{ address: site.address, table: name }]} />}
            <DownloadMenu path={path} shown={tab === '' ? shown : undefined} />
          </header>
          <div key={`${tab} ${table.version}`} class="tab-panel">
            {tab !== 'pages' && <DraftReminder path={path} />}
            {content({ site, table, path, onChanged })}
          </div>
          <Toast news={news} onClose={() => setNews(undefined)} />
        </>
      )}
    </Loaded>
  );
}

export function TableFrame({ site: id, table, tab, page }: Params): VNode {
  const resource = useResource<Site>(sitePath(id));
  const path = tablePath(id, table);
  return (
    <Screen title={table} fills crumbs={resource.value && <Crumbs site={resource.value} name={table} />}>
      <Loaded from={resource}>
        {(site) =>
          table === UNMATCHED ? (
            <div class="tab-panel">
              {page ? <UnmatchedPage site={site} page={page} /> : <UnmatchedView path={path} />}
            </div>
          ) : (
            <Tabs key={path} site={site} table={table} tab={tab} page={page} />
          )
        }
      </Loaded>
    </Screen>
  );
}
