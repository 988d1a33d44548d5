import type { ComponentChildren, VNode } from 'preact';
import { isWebAddress } from '../wording.js';

/** A link to a scraped address, which is not told where the user comes from. What is no web address stays text. */
export function OutsideLink({ to, children }: { to: string; children: ComponentChildren }): VNode {
  if (!isWebAddress(to)) return <span title={to}>{children}</span>;
  return (
    <a href={to} title={to} target="_blank" rel="noreferrer noopener">
      {children}
    </a>
  );
}
