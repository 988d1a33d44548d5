// Values old beside new. Of a long text or a list, only the part that differs is shown.
import type { VNode } from 'preact';
import { textsOf, type Value } from '../fields.js';

/** The words that are kept on each side of what differs, and the most characters of that. */
const CONTEXT_WORDS = 6;
const MAX_LENGTH = 400;

export interface Difference {
  readonly field: string;
  /** Undefined where the row was not there. */
  readonly before?: Value;
  readonly after?: Value;
}

type Parts = [lead: string, own: string, tail: string];

const itemsOf = (value: Value | undefined) =>
  (Array.isArray(value) ? value : [value ?? null]).map((item) => textsOf(item).join(', ')).filter(Boolean);

function partsOf({ before, after }: Difference): Parts[] {
  const [old, now] = [before, after].map(itemsOf);
  const isList = Array.isArray(before) || Array.isArray(after);
  if (isList) {
    const same = old.filter((item) => now.includes(item)).length;
    const rest = same > 0 ? ` and ${same} unchanged` : '';
    return [old.filter((item) => !now.includes(item)), now.filter((item) => !old.includes(item))].map((own) => [
      '',
      own.join(' · '),
      own.length > 0 ? rest : rest.replace(' and ', ''),
    ]);
  }
  const [a, b] = [old, now].map(([text = '']) => text.match(/\S+\s*/g) ?? []);
  const most = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  // A short value reads better whole.
  if (most > CONTEXT_WORDS) {
    while (start < most && a[start] === b[start]) start++;
    while (start + end < most && a.at(-1 - end) === b.at(-1 - end)) end++;
  }
  return [a, b].map((words) => [
    (start > CONTEXT_WORDS ? '… ' : '') + words.slice(Math.max(0, start - CONTEXT_WORDS), start).join(''),
    words.slice(start, words.length - end).join(''),
    words.slice(words.length - end, words.length - end + CONTEXT_WORDS).join('') + (end > CONTEXT_WORDS ? '…' : ''),
  ]);
}

function Side({ parts: [lead, own, tail], Mark }: { parts: Parts; Mark: 'del' | 'ins' }): VNode {
  if (!lead && !own && !tail) return <span class="quiet">(empty)</span>;
  return (
    <bdi>
      {lead}
      {own && <Mark>{own.length > MAX_LENGTH ? `${own.slice(0, MAX_LENGTH)}…` : own}</Mark>}
      {tail}
    </bdi>
  );
}

export function Differences({ of }: { of: readonly Difference[] }): VNode | null {
  if (of.length === 0) return null;
  return (
    <dl class="differences">
      {of.map((difference) => {
        const { field, before, after } = difference;
        const [old, now] = partsOf(difference);
        return (
          <div key={field}>
            <dt>{field}</dt>
            {before !== undefined && (
              <dd>
                <span class="unseen">was </span>
                <Side parts={old} Mark="del" />
              </dd>
            )}
            {after !== undefined && (
              <dd class={before === undefined ? '' : 'after'}>
                <span class="unseen"> is </span>
                <Side parts={now} Mark="ins" />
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
