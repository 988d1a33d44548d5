import type { VNode } from 'preact';
import { Icon } from './icon.js';

/** A filter that is on. Pressing it takes it off. */
export function Chip({ text, onRemove }: { text: string; onRemove: () => void }): VNode {
  return (
    <button type="button" class="filter-chip" aria-label={`Remove: ${text}`} onClick={onRemove}>
      <span class="line">{text}</span>
      <Icon name="close" />
    </button>
  );
}
