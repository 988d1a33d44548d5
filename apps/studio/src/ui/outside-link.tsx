import type { ComponentChildren, VNode } from 'preact';
import { isWebAddress } from '../wording.js';

interface LinkProps {
  readonly to: string;
  readonly class?: string;
  /** Default: the address. */
  readonly children?: ComponentChildren;
}

/** A link to a scraped address, which is not told where the user comes from. What is no web address stays text. */
export function OutsideLink({ to, children = to, ...look }: LinkProps): VNode {
  if (!isWebAddress(to))
    return (
      <span {...look} title={to}>
        {children}
      </span>
    );
  return (
    <a {...look} href={to} title={to} target="_blank" rel="noreferrer noopener">
      {children}
    </a>
  );
}
