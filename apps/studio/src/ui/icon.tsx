import type { VNode } from 'preact';

const PATHS = {
  search: 'M7 12A5 5 0 1 0 7 2a5 5 0 0 0 0 10Zm3.7-1.3L14 14',
  theme: 'M8 14A6 6 0 1 0 8 2a6 6 0 0 0 0 12ZM8 2v12M8 5h5M8 8h6M8 11h5',
  keyboard: 'M1.5 4h13v8.5h-13ZM4 6.7h.1M6.6 6.7h.1M9.3 6.7h.1M12 6.7h.1M5 10h6',
  download: 'M8 2v8M4.5 7 8 10.5 11.5 7M2.5 13.5h11',
  down: 'm4 6 4 4 4-4',
  up: 'm4 10 4-4 4 4',
  left: 'm10 4-4 4 4 4',
  right: 'm6 4 4 4-4 4',
  arrow: 'M2.5 8h11M9.5 4l4 4-4 4',
  close: 'm4 4 8 8M12 4l-8 8',
  check: 'm3 8.5 3.2 3.2L13 4.5',
  warning: 'M8 2 1.5 13.5h13ZM8 6.5v3.2M8 11.6v.1',
  table: 'M2 3h12v10H2ZM2 6.5h12M6.5 6.5V13',
  columns: 'M2 3h12v10H2ZM6 3v10M10 3v10',
  globe: 'M8 14A6 6 0 1 0 8 2a6 6 0 0 0 0 12ZM2 8h12M8 2c-3 3.5-3 8.5 0 12 3-3.5 3-8.5 0-12Z',
  folder: 'M2 3.5h4l1.5 2H14v7.5H2Z',
  page: 'M3.5 2h6l3 3v9h-9ZM6 8h4M6 11h4',
  refresh: 'M13.5 8a5.5 5.5 0 1 1-1.8-4.1M12.5 1.5v3h-3',
  external: 'M7 3H3v10h10V9M9.5 2.5h4v4M13.5 2.5l-6 6',
  pointer: 'm3 2.5 10 4.3-4.3 1.7L7 13Z',
  absent: 'M8 13.5a5.5 5.5 0 1 0 0-11 5.5 5.5 0 0 0 0 11ZM4.2 11.8l7.6-7.6',
  tree: 'M8 2.5v11M8 5 3 13.5M8 5l5 8.5',
  chain: 'M1.5 6h4v4h-4ZM10.5 6h4v4h-4ZM5.5 8h5',
  pulse: 'M1.5 8.5h3l2-5.5 3 10 2-4.5h3',
  bell: 'M3 11.5h10L11.8 9.5V6.3a3.8 3.8 0 0 0-7.6 0v3.2ZM6.5 13.5a1.7 1.7 0 0 0 3 0',
  scales: 'M8 2.5v11M5 13.5h6M3.5 4h9M3.5 4l-2 5a2.2 2.2 0 0 0 4 0ZM12.5 4l-2 5a2.2 2.2 0 0 0 4 0Z',
  history: 'M2.5 8a5.5 5.5 0 1 0 1.8-4.1M3.5 1.5v3h3M8 5.5v3l2 1',
  filter: 'M2 3h12L9.5 8.5v4l-3 1.2V8.5Z',
  eye: 'M1.5 8C4.5 2.7 11.5 2.7 14.5 8 11.5 13.3 4.5 13.3 1.5 8ZM8 9.8a1.8 1.8 0 1 0 0-3.6 1.8 1.8 0 0 0 0 3.6Z',
  image: 'M2 3h12v10H2ZM2 11l3.5-3.5 4.5 5.5M9 11l2-2 3 3M10.5 6h.1',
  sliders: 'M2 5h12M2 11h12M5.5 3v4M10.5 9v4',
  rising: 'M8 13V3M4.5 6.5 8 3l3.5 3.5',
  falling: 'M8 3v10M4.5 9.5 8 13l3.5-3.5',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly class?: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function IconButton({ icon, label, class: extra = '', ...rest }: IconButtonProps): VNode {
  return (
    <button type="button" class={`icon-button ${extra}`} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
