// What a view shows when it has nothing, is waiting, or has failed.
import type { Notice } from '@ternary/server/types';
import type { ComponentChildren, VNode } from 'preact';
import type { Resource } from '../api/use-resource.js';
import { count } from '../wording.js';
import { Icon, type IconName } from './icon.js';

const MAX_NOTICES = 50;

interface EmptyProps {
  readonly icon: IconName;
  readonly title: string;
  readonly text?: string;
  readonly children?: ComponentChildren;
}

export function Empty({ icon, title, text, children }: EmptyProps): VNode {
  return (
    <div class="empty">
      <span class="emblem">
        <Icon name={icon} />
      </span>
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children && <div class="row wraps">{children}</div>}
    </div>
  );
}

export function Banner({ tone, children }: { tone: 'doubt' | 'bad' | 'good'; children: ComponentChildren }): VNode {
  return (
    <div class={`banner ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon name={tone === 'good' ? 'check' : 'warning'} />
      {children}
    </div>
  );
}

export function Failure({ error }: { error?: { message: string } | null }): VNode | null {
  return error ? (
    <Banner tone="bad">
      <p class="grow">{error.message}</p>
    </Banner>
  ) : null;
}

export function Notices({ notices }: { notices: readonly Notice[] }): VNode | null {
  if (notices.length === 0) return null;
  return (
    <details class="notices">
      <summary>{count(notices.length, 'warning')}</summary>
      <ul>
        {notices.slice(0, MAX_NOTICES).map((notice) => (
          <li key={notice}>
            {notice.message} <span class="quiet">{notice.source}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function Waiting({ text = 'Loading…' }: { text?: string }): VNode {
  return (
    <div class="waiting" role="status">
      <span class="spinner" />
      {text}
    </div>
  );
}

interface LoadedProps<T> {
  readonly from: Resource<T>;
  readonly waiting?: string;
  readonly children: (value: T) => ComponentChildren;
}

export function Loaded<T>({ from: { value, error, reload }, waiting, children }: LoadedProps<T>): VNode {
  if (value !== undefined) return <>{children(value)}</>;
  if (!error) return <Waiting text={waiting} />;
  return (
    <Empty icon="warning" title={error.status === 404 ? 'Not found' : 'This could not be shown'} text={error.message}>
      {error.status === 404 ? (
        <a class="button" href="/">
          Go to your sites
        </a>
      ) : (
        <button type="button" class="button" onClick={reload}>
          Try again
        </button>
      )}
    </Empty>
  );
}
