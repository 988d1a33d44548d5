// Values old beside new.
import type { VNode } from 'preact';
import type { Value } from '../fields.js';
import { type Stretch, stretchesOf } from './stretches.js';

/** On a phone, longer values stand one under the other. */
const SHORT_TEXT = 16;

export interface Difference {
  readonly field: string;
  /** Undefined where the row was not there. */
  readonly before?: Value;
  readonly after?: Value;
}

function Side({ stretches, Mark }: { stretches: readonly Stretch[]; Mark: 'del' | 'ins' }): VNode {
  if (stretches.length === 0) return <span class="quiet">(empty)</span>;
  return (
    <bdi>
      {stretches.map(({ text, differs }, nth) => [nth > 0 && ' ', differs ? <Mark key={nth}>{text}</Mark> : text])}
    </bdi>
  );
}

export function Differences({ of }: { of: readonly Difference[] }): VNode | null {
  if (of.length === 0) return null;
  return (
    <dl class="differences">
      {of.map(({ field, before, after }) => {
        const [old, now] = stretchesOf(before, after);
        const isLong = [...old, ...now].some(({ text }) => text.length > SHORT_TEXT);
        return (
          <div key={field} class={isLong ? 'long' : ''}>
            <dt>{field}</dt>
            {before !== undefined && (
              <dd>
                <span class="unseen">was </span>
                <Side stretches={old} Mark="del" />
              </dd>
            )}
            {after !== undefined && (
              <dd class={before === undefined ? '' : 'after'}>
                <span class="unseen"> is </span>
                <Side stretches={now} Mark="ins" />
              </dd>
            )}
          </div>
        );
      })}
    </dl>
  );
}

const TONES: Readonly<Record<string, string>> = { added: 'good', removed: 'bad' };

export function ChangeBadge({ kind, label = kind }: { kind: string; label?: string }): VNode {
  return <span class={`badge plain change-kind ${TONES[kind] ?? ''}`}>{label}</span>;
}
