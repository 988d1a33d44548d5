import { siteView } from '@ternary/pipeline/internal';
import type { Site } from '@ternary/store';
import type { DbFlags } from '../flags.js';
import { siteAmong, sitesIn, withSite, withStore } from '../input/database.js';
import { print } from '../output/print.js';
import { drawStatus } from '../output/status.js';
import { widthOf } from '../terminal/messages.js';
import { worded } from '../terminal/option-flags.js';
import { safeJson, safeLine, safeText } from '../terminal/safe-text.js';

interface StatusFlags extends DbFlags {
  format: 'text' | 'jsonl';
  misses?: boolean;
}

async function printMisses(site: Site, { format }: StatusFlags): Promise<void> {
  for await (const { type, reason, source, ...told } of site.misses()) {
    const miss = { type, reason, source, message: worded(told) };
    await print(`${format === 'jsonl' ? safeJson(miss) : Object.values(miss).map(safeLine).join('\t')}\n`);
  }
}

export function runStatus(argument: string | undefined, flags: StatusFlags): Promise<void> {
  if (flags.misses) return withSite(argument, flags, (site) => printMisses(site, flags));
  return withStore(flags.db, false, async (store) => {
    const all = await sitesIn(store);
    for (const [nth, site] of (argument === undefined ? all : [siteAmong(all, argument, store.name)]).entries()) {
      const status = await siteView(site);
      if (flags.format === 'jsonl') await print(`${safeJson(status)}\n`);
      else await print(`${nth > 0 ? '\n' : ''}${safeText(drawStatus(status, widthOf(process.stdout)).join('\n'))}\n`);
    }
  });
}
