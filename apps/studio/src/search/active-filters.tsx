import type { VNode } from 'preact';
import { Icon } from '../ui/icon.js';
import type { Active } from './filters.js';

export function ActiveFilters({ all }: { all: readonly Active[] }): VNode | null {
  if (all.length === 0) return null;
  return (
    <ul class="row wraps active-filters" aria-label="Active filters">
      {all.map(({ label, without }) => (
        <li key={without}>
          <a class="filter-chip" href={without} aria-label={`Remove ${label}`} title={`Remove ${label}`}>
            <span class="line">{label}</span>
            <Icon name="close" />
          </a>
        </li>
      ))}
    </ul>
  );
}
