import type { Search } from '@ternary/server/types';
import type { VNode } from 'preact';
import { withQuery } from '../paths.js';
import { OutsideLink } from '../ui/outside-link.js';
import { moment } from '../wording.js';

export type Hit = Search['hits'][number];

const FIELDS_SHOWN = 4;
const MAX_FIELD_LENGTH = 32;

function Marked({ text, spans }: { text: string; spans: Hit['highlights'] }): VNode {
  const parts = spans.flatMap(([start, end], at) => [
    text.slice(spans[at - 1]?.[1] ?? 0, start),
    <mark key={start}>{text.slice(start, end)}</mark>,
  ]);
  return <bdi>{[...parts, text.slice(spans.at(-1)?.[1] ?? 0)]}</bdi>;
}

/** The fields that have one short value, which is what can be shown in a line or sorted by. */
export function briefFields({ fields, title }: Hit): [name: string, text: string][] {
  return Object.entries(fields).flatMap(([name, value]): [string, string][] => {
    const [only, ...more] = [value].flat();
    const text = String(typeof only === 'object' ? (only?.text ?? '') : (only ?? ''));
    return more.length === 0 && text && text.length <= MAX_FIELD_LENGTH && text !== title ? [[name, text]] : [];
  });
}

/** A row that no word found is still shown in its page, by its title. */
function readingPath({ id, parent, marked, title, snippet }: Hit, q: string): string {
  const isRow = parent !== undefined;
  const mark = isRow && marked.length === 0 ? title.replace(/…$/, '') : marked;
  return withQuery('/open', { id: parent ?? id, q, mark, near: isRow ? `${title} ${snippet}` : snippet });
}

/** `sort` is the field that the hits are ordered by, which is shown first. */
export function HitCard({ hit, query, sort }: { hit: Hit; query: string; sort?: string }): VNode {
  const { parent, url, title, tags, missing, synonyms, explanation, lastSeen } = hit;
  const heading = title ? <Marked text={title} spans={hit.titleHighlights} /> : url;
  const fields = briefFields(hit)
    .sort(([a], [b]) => Number(b === sort) - Number(a === sort))
    .slice(0, FIELDS_SHOWN);
  // A short row's snippet is only its fields.
  const isRepeated =
    hit.highlights.length === 0 && hit.snippet.split(' · ').every((part) => fields.some(([, text]) => text === part));
  const notes = [
    ...(lastSeen ? [`Kept from an earlier scrape: last seen ${moment(lastSeen)}.`] : []),
    ...Object.entries(synonyms).map(([word, synonym]) => `“${synonym}” stands in for “${word}”.`),
    ...(missing.length > 0 ? [`Lacks ${missing.map((word) => `“${word}”`).join(', ')}.`] : []),
  ];
  return (
    <li class="hit">
      <p class="row quiet">
        {tags.table && <span class="tally">{parent === undefined ? tags.table : `Row of ${tags.table}`}</span>}
        <OutsideLink class="line" to={url} />
      </p>
      {/* A document added by `ternary index` has no table, and no stored page. */}
      <h2>{tags.table ? <a href={readingPath(hit, query)}>{heading}</a> : heading}</h2>
      {!isRepeated && (
        <p class="snippet">
          <Marked text={hit.snippet} spans={hit.highlights} />
        </p>
      )}
      <dl class="row wraps">
        {fields.map(([name, text]) => (
          <div key={name}>
            <dt>{name}</dt> <dd>{text}</dd>
          </div>
        ))}
      </dl>
      {notes.length > 0 && <p class="quiet note">{notes.join(' ')}</p>}
      {explanation && (
        <code class="expression">
          {hit.score.toFixed(3)} ={' '}
          {explanation.map(({ kind, text, score }) => `${score.toFixed(3)} ${kind} ${text}`).join(' + ')}
        </code>
      )}
    </li>
  );
}
