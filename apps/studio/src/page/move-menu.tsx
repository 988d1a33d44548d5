import type { PageView, Site } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso/router';
import { runJob } from '../api/jobs.js';
import { useAction } from '../api/use-action.js';
import { pagePath, tablePath } from '../paths.js';
import { Menu } from '../ui/menu.js';
import { Failure } from '../ui/states.js';
import { count } from '../wording.js';

/** Puts a page in another of its site's tables, and opens it there. */
export function MoveMenu({ site, view }: { site: Site; view: PageView }): VNode | null {
  const { route } = useLocation();
  const { run, isBusy, error } = useAction();
  const tables = site.tables.filter(({ name }) => name !== view.table);
  const move = (path: string) =>
    run(async () => {
      await runJob(`${path}/pages`, { body: { pages: [view.page] } });
      route(pagePath(path, view.page));
    });
  if (tables.length === 0) return null;
  return (
    <>
      {isBusy && <span class="spinner" />}
      <Menu class={view.table ? 'button small' : 'button primary'} label={view.table ? 'Move to' : 'Put in a table'}>
        {tables.map(({ name, pages }) => (
          <button key={name} type="button" disabled={isBusy} onClick={() => move(tablePath(site.id, name))}>
            {name} <small>{count(pages, 'page')}</small>
          </button>
        ))}
      </Menu>
      <Failure error={error} />
    </>
  );
}
