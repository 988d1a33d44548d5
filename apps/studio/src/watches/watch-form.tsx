// Setting up a watch, of one table or of the shops of a comparison.
import type { NewWatch, Shop, Watch } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { call } from '../api/client.js';
import { useResource } from '../api/use-resource.js';
import { FormDialog } from '../ui/form-dialog.js';
import { Icon } from '../ui/icon.js';
import { siteName, tableName } from '../wording.js';
import { CONDITIONS, type ConditionKind, conditionInWords, conditionOf, INTERVALS } from './conditions.js';

const AT_A_TIME = 'at';
const MAX_NAME_LENGTH = 64;

interface WatchProps extends Pick<NewWatch, 'rates'> {
  readonly tables: readonly Pick<Shop, 'address' | 'table'>[];
}

function nameFor(tables: WatchProps['tables']): string {
  const name =
    tables.length > 1 ? `Prices at ${tables.length} shops` : `${tables[0].table} at ${siteName(tables[0].address)}`;
  return name
    .replace(/[^\p{L}\p{N} ._-]+/gu, '-')
    .replace(/^\P{L}+/u, '')
    .slice(0, MAX_NAME_LENGTH);
}

function ConditionField({
  condition,
  isOnAtFirst,
  tables,
}: { condition: ConditionKind; isOnAtFirst: boolean } & Pick<WatchProps, 'tables'>): VNode {
  const { kind, label, detail } = condition;
  const [isOn, setOn] = useState(isOnAtFirst);
  return (
    <div class="row condition">
      <label class="check">
        <input type="checkbox" name="when" value={kind} checked={isOn} onChange={() => setOn(!isOn)} /> {label}
      </label>
      {isOn && detail && kind !== 'undercut' && (
        <input name={kind} aria-label={detail.label} placeholder={detail.example} required={detail.isNeeded} />
      )}
      {isOn && kind === 'undercut' && (
        <select name={kind} aria-label={detail?.label}>
          {tables.map(({ address }) => (
            <option key={address} value={address}>
              {siteName(address)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

function watchOf(form: FormData, { tables, rates }: WatchProps): NewWatch {
  const text = (name: string) => String(form.get(name) ?? '').trim();
  const when = CONDITIONS.filter(({ kind }) => form.getAll('when').includes(kind)).map((each) =>
    conditionOf(each, text(each.kind)),
  );
  if (when.length === 0) throw new Error('Tick at least one thing to be told of.');
  const [hour, minute] = text('time').split(':').map(Number);
  return {
    ...{ name: text('name'), sites: tables.map(tableName), when, rates, repair: form.has('repair') },
    ...(text('every') === AT_A_TIME
      ? { cron: `${minute} ${hour} * * *`, timezone: Intl.DateTimeFormat().resolvedOptions().timeZone }
      : { every: text('every') }),
    to: text('to')
      .split(/\s*\n\s*|,?\s+/)
      .filter(Boolean),
    secret: text('secret') || undefined,
  };
}

function WatchDialog({ onClose, ...watched }: WatchProps & { onClose: () => void }): VNode {
  const { tables } = watched;
  const shops = useResource<{ shops: Shop[] }>('/shops').value?.shops;
  const hasPrices = tables.length > 1 || shops?.some((shop) => tableName(shop) === tableName(tables[0]));
  const { route } = useLocation();
  const [every, setEvery] = useState('1d');
  const isComparison = tables.length > 1;
  const atFirst = isComparison ? ['fell'] : ['changed', 'added', 'removed'];
  async function add(form: FormData) {
    const { id } = await call<Watch>('/watches', { body: watchOf(form, watched) }).catch(({ message }: Error) => {
      // The server quotes a condition as it was sent, such as `changed:price`.
      throw new Error(message.replace(/^"([^"]+)"/, (_, condition) => `“${conditionInWords(condition)}”`));
    });
    route(`/watches/${id}`);
  }
  return (
    <FormDialog
      title={isComparison ? 'Watch these shops' : `Watch ${tables[0].table}`}
      verb="Start watching"
      onConfirm={add}
      onClose={onClose}
    >
      <label class="labelled">
        Name
        <input name="name" required maxLength={MAX_NAME_LENGTH} defaultValue={nameFor(tables)} />
      </label>
      <fieldset class="conditions">
        <legend>Tell me when</legend>
        {CONDITIONS.filter(({ kind, isAboutOffers }) =>
          kind === 'undercut' ? isComparison : hasPrices || !isAboutOffers,
        ).map((each) => (
          <ConditionField key={each.kind} condition={each} isOnAtFirst={atFirst.includes(each.kind)} tables={tables} />
        ))}
      </fieldset>
      <div class="row wraps fields">
        <label class="labelled">
          Scrape
          <select name="every" value={every} onChange={({ currentTarget }) => setEvery(currentTarget.value)}>
            {Object.entries({ ...INTERVALS, [AT_A_TIME]: 'Every day at a set time' }).map(([value, words]) => (
              <option key={value} value={value}>
                {words}
              </option>
            ))}
          </select>
        </label>
        {every === AT_A_TIME && (
          <label class="labelled">
            At
            <input name="time" type="time" required defaultValue="07:00" />
          </label>
        )}
      </div>
      <label class="labelled">
        Send to
        <textarea name="to" rows={2} spellcheck={false} placeholder="you@example.org" />
        <small>
          E-mail addresses, or the addresses of webhooks, Slack, Discord or ntfy; one on each line. With none, the
          messages are only here and in a feed.
        </small>
      </label>
      <details onInvalidCapture={({ currentTarget }) => currentTarget.toggleAttribute('open', true)}>
        <summary>More</summary>
        <div class="stack">
          <label class="check">
            <input name="repair" type="checkbox" defaultChecked /> Repair a table after a redesign
          </label>
          <label class="labelled">
            Secret that signs webhooks
            <input
              name="secret"
              minLength={16}
              autocomplete="off"
              spellcheck={false}
              placeholder="16 characters or more"
            />
          </label>
        </div>
      </details>
    </FormDialog>
  );
}

export function WatchButton(watched: WatchProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="bell" /> <span class="roomy-text">Watch</span>
      </button>
      {isOpen && <WatchDialog {...watched} onClose={() => setOpen(false)} />}
    </>
  );
}
