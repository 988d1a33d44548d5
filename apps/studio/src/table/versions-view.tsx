import type { Version, Wrapper } from '@ternary/server/types';
import type { VNode } from 'preact';
import { call } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { useResource } from '../api/use-resource.js';
import { namedFields } from '../fields.js';
import { Icon } from '../ui/icon.js';
import { Failure, Loaded } from '../ui/states.js';
import { count, moment, ORIGINS } from '../wording.js';
import { KeptMarks } from './kept-marks.js';
import { type OpenTable, saveWrapper } from './open-table.js';

const pathsOf = ({ fields }: Version) => namedFields(fields).map(({ path }) => path);

function titleOf({ version, origin, taught, files, moved, unmarked, retired, restores }: Version): string {
  if (restores !== null) return `Restored version ${restores}`;
  if (taught.length > 0) return `Taught ${taught.join(', ')}${files.length > 0 ? ` from ${files.join(', ')}` : ''}`;
  if (retired.length > 0) return `${origin === 'repaired' ? 'Repaired, and retired' : 'Retired'} ${retired.join(', ')}`;
  if (moved > 0) return `Put ${count(moved, 'page')} in the table`;
  if (origin === 'edited' && unmarked > 0) return `Removed ${count(unmarked, 'mark')}`;
  return origin === 'taught' && version > 1 ? 'Learnt again, with its marks' : ORIGINS[origin];
}

function Difference({ version, before }: { version: Version; before: Version }): VNode {
  const [now, then] = [pathsOf(version), pathsOf(before)];
  return (
    <p class="difference">
      {then.map((path) => !now.includes(path) && <del key={path}>{path}</del>)}
      {now.map((path) => !then.includes(path) && <ins key={path}>{path}</ins>)}
    </p>
  );
}

export function VersionsView({ open }: { open: OpenTable }): VNode {
  const history = useResource<{ versions: Version[] }>(`${open.path}/versions`);
  const { run, isBusy, error } = useAction();
  const fileOf = (version: number) => `${open.path}/wrapper?version=${version}`;
  const restore = (version: number) =>
    run(async () => {
      await saveWrapper(open, { wrapper: await call<Wrapper>(fileOf(version)) });
      open.onChanged(`Restored version ${version}.`);
    });
  return (
    <div class="sheet">
      <header>
        <h2>Versions of the wrapper</h2>
        <p class="quiet">
          The wrapper holds this table’s rules, and works with <code>ternary extract</code>. Every change makes a new
          version.
        </p>
      </header>
      <Failure error={error} />
      <Loaded from={history}>
        {({ versions }) => (
          <ol class="card listing">
            {versions.map((each, at) => (
              <li key={each.version}>
                <div class="row wraps">
                  <span class="emblem">v{each.version}</span>
                  <div class="grow title">
                    <strong>{titleOf(each)}</strong>
                    <p class="quiet">
                      {moment(each.createdAt)} · {count(pathsOf(each).length, 'field')}
                    </p>
                    {versions[at + 1] && <Difference version={each} before={versions[at + 1]} />}
                  </div>
                  {at === 0 ? (
                    <span class="badge good">In use</span>
                  ) : (
                    <button
                      type="button"
                      class="button"
                      aria-label={`Restore version ${each.version}`}
                      disabled={isBusy}
                      onClick={() => restore(each.version)}
                    >
                      Restore
                    </button>
                  )}
                  <a class="button" href={`/api${fileOf(each.version)}`} download={`${open.table.name}.wrapper.json`}>
                    <Icon name="download" /> Wrapper
                  </a>
                </div>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
      <KeptMarks open={open} />
    </div>
  );
}
