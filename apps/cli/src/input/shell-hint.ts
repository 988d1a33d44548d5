import type { SourcedPage } from '@ternary/pipeline';
import { isEmptyShell } from '@ternary/pipeline/internal';
import type { FetchFlags } from '../fetch-flags.js';
import { type LimitFlags, pageLimits } from '../flags.js';
import { tellWarnings } from '../terminal/messages.js';

/** Suggests `--render` for a page from the web that needs it. */
export function hintAtShell(page: SourcedPage, flags: FetchFlags & LimitFlags): void {
  if (flags.render || !/^https?:/.test(page.source) || !isEmptyShell(page, pageLimits(flags))) return;
  tellWarnings([
    `${page.source} has next to no text, and seems to be filled in by scripts. Try --render, which runs them.`,
  ]);
}
