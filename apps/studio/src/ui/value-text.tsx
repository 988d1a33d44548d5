// Scraped values. They are always text, and only a web address becomes a link.
import type { VNode } from 'preact';
import { textsOf, type Value } from '../fields.js';
import { count, isWebAddress, percent } from '../wording.js';

/** More than a cell shows, and little enough that a table of long articles stays quick. */
const BRIEF_LENGTH = 400;
const BRIEF_ITEMS = 8;

const brief = (text: string) => (text.length > BRIEF_LENGTH ? `${text.slice(0, BRIEF_LENGTH)}…` : text);

function Text({ text }: { text: string }): VNode {
  if (!isWebAddress(text)) return <bdi>{text}</bdi>;
  const { pathname, search, host } = new URL(text);
  return (
    <a class="address" href={text} title={text} target="_blank" rel="noreferrer noopener">
      {pathname === '/' ? host + search : pathname + search}
    </a>
  );
}

/** A value in a line or two. */
export function ValueText({ value }: { value: Value }): VNode {
  const texts = textsOf(value);
  if (texts.length === 0) return <span class="nothing">—</span>;
  if (typeof value === 'string') return <Text text={isWebAddress(value) ? value : brief(value)} />;
  const items = Array.isArray(value) ? value : texts;
  const areRecords = items.some((item) => item !== null && typeof item === 'object');
  return (
    <>
      {items.length > 1 || areRecords ? (
        <span class="tally">{areRecords ? count(items.length, 'record') : items.length}</span>
      ) : null}
      {items.slice(0, BRIEF_ITEMS).map((item, at) => (
        <bdi key={at} class="item">
          {brief(textsOf(item).join(', '))}
        </bdi>
      ))}
      {items.length > BRIEF_ITEMS && ' …'}
    </>
  );
}

export function Meter({ share, tone = '' }: { share: number; tone?: string }): VNode {
  return (
    <span class={`meter ${tone}`}>
      <span class="track">
        <span style={{ width: percent(share) }} />
      </span>
      {percent(share)}
    </span>
  );
}
