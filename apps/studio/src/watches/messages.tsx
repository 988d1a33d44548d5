// What a watch has sent.
import type { SentMessage, Watch } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useResource } from '../api/use-resource.js';
import { ChangeBadge, Differences } from '../changes/differences.js';
import { OutsideLink } from '../ui/outside-link.js';
import { Empty, Loaded } from '../ui/states.js';
import { count, moment } from '../wording.js';
import { targetInWords } from './conditions.js';

const MESSAGES_AT_ONCE = 10;
const MAX_MESSAGES = 1000;
const EVENTS_AT_ONCE = 20;

const KINDS: Readonly<Record<string, string>> = { fell: 'price fell', below: 'below limit', query: 'new hit' };

function Event({ event }: { event: SentMessage['events'][number] }): VNode {
  const kinds: readonly string[] = event.kinds;
  const kind = kinds.find((each) => each !== 'changed') ?? kinds[0];
  const differences = ('changes' in event ? event.changes : []).map(({ field, before, after }) => ({
    field: kind === 'undercut' ? 'against yours' : field,
    before: kind === 'added' ? undefined : before,
    after: kind === 'removed' ? undefined : after,
  }));
  return (
    <li class="row-change">
      <div class="row">
        <ChangeBadge kind={kind} label={KINDS[kind] ?? kind.replaceAll('-', ' ')} />
        <span class="grow">
          <strong class="line">
            <OutsideLink to={event.url}>{'name' in event ? (event.name ?? 'No name') : event.site}</OutsideLink>
          </strong>
          <small>{'message' in event ? event.message : event.site}</small>
        </span>
      </div>
      <Differences of={differences} />
    </li>
  );
}

function Message({ message: { summary, watch, at, events, deliveries } }: { message: SentMessage }): VNode {
  const [shown, setShown] = useState(EVENTS_AT_ONCE);
  return (
    <article class="card message">
      <header>
        <h3>{summary.replace(`${watch}: `, '')}</h3>
        <p class="quiet">{moment(at)}</p>
        {deliveries.map(({ target, hasArrived, tries, failure }) => (
          <p key={target} class={hasArrived ? 'quiet' : 'undelivered'}>
            {hasArrived
              ? `Sent to ${targetInWords(target)}`
              : `Not yet sent to ${targetInWords(target)}${tries > 0 ? `, after ${count(tries, 'try', 'tries')}` : ''}. ${failure ?? ''}`}
          </p>
        ))}
      </header>
      <ul class="listing">
        {events.slice(0, shown).map((event, nth) => (
          <Event key={nth} event={event} />
        ))}
      </ul>
      {events.length > shown && (
        <button type="button" class="link" onClick={() => setShown(shown + 5 * EVENTS_AT_ONCE)}>
          Show more of the {count(events.length, 'event')}
        </button>
      )}
    </article>
  );
}

export function Messages({ watch }: { watch: Watch }): VNode {
  const [limit, setLimit] = useState(MESSAGES_AT_ONCE);
  const messages = useResource<{ messages: SentMessage[] }>(`/watches/${watch.id}/messages?limit=${limit}`);
  const [first] = useState(watch);
  useEffect(() => void (watch !== first && messages.reload()), [JSON.stringify(watch)]);
  return (
    <Loaded from={messages}>
      {({ messages }) => (
        <>
          {messages.length === 0 && (
            <Empty icon="bell" title="Nothing has been sent" text="A run that has news makes one message." />
          )}
          {messages.map((message) => (
            <Message key={message.id} message={message} />
          ))}
          {messages.length >= limit && limit < MAX_MESSAGES && (
            <button type="button" class="button" onClick={() => setLimit(Math.min(MAX_MESSAGES, 3 * limit))}>
              Show older messages
            </button>
          )}
        </>
      )}
    </Loaded>
  );
}
