// The processes that share a database may have been started with different flags.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '@ternary/store';
import type { StoredWatch } from '@ternary/store/internal';
import { failureOf } from '../operations/errors.js';
import type { Notice } from '../operations/schemas.js';
import { admit, type Permissions, privateAddressError } from '../spec/environment.js';
import type { ScrapePlan } from '../spec/plan.js';
import { specOf } from '../spec/stored.js';
import type { Settings } from '../watch/settings.js';

/** Leases wait meanwhile. A name that takes longer to resolve, or comes later, is checked when it is fetched. */
const LOOK_UP = { ms: 500, hosts: 16 };

/** A watch is left to the others for this long after its time, which is several of their looks. */
const DECLINE_WATCH_MS = 15_000;

const WORKER_FLAGS: Readonly<Record<string, string>> = {
  allowPrivate: '--allow-private',
  allowRender: '--allow-render',
  allowFiles: '--allow-files',
};

async function checkNames(urls: readonly string[]): Promise<void> {
  const { PublicOnly } = await import('../spec/fetch-guards.js');
  const guard = new PublicOnly(urls);
  const hosts = new Set(urls.flatMap((url) => (URL.canParse(url) ? new URL(url).hostname : [])));
  const checks = [...hosts].slice(0, LOOK_UP.hosts).map(async (host) => {
    if (!(await guard.seemsPublic(host))) throw privateAddressError(host);
  });
  await Promise.race([Promise.all(checks), sleep(LOOK_UP.ms, undefined, { ref: false })]);
}

/** Why this process may not carry out a plan, if one with other flags may. */
export async function hindranceOf(plan: ScrapePlan, permissions: Permissions): Promise<Notice | undefined> {
  // No flag lets anyone fetch a private address for such a plan.
  const allowPrivate = permissions.allowPrivate || plan.publicOnly;
  try {
    await admit(plan, { ...permissions, allowPrivate });
    if (!allowPrivate && !plan.offline) await checkNames(plan.spec.urls ?? []);
    return undefined;
  } catch (error) {
    const { code, message, option } = failureOf(error);
    return option === undefined ? undefined : { code, message, option };
  }
}

/** Whether a watch that is due is for now left to a process with other flags. */
export async function isLeftToOthers(watch: StoredWatch, store: Store, permissions: Permissions): Promise<boolean> {
  const lateMs = Date.now() - Date.parse(watch.dueAt);
  if (lateMs < 0 || lateMs >= DECLINE_WATCH_MS) return false;
  const { sites, publicOnly } = watch.settings as Settings;
  for (const { site: id } of sites) {
    const site = await store.siteById(id);
    if (site && (await hindranceOf({ address: site.address, spec: await specOf(site), publicOnly }, permissions)))
      return true;
  }
  return false;
}

/** Where a flag of the workers is the way out, the message says so in place of the option, which is not the reader's. */
export function advised(refusal: Notice, { publicOnly }: Pick<ScrapePlan, 'publicOnly'>): Notice {
  const { code, message, option = '' } = refusal;
  if (!WORKER_FLAGS[option] || (publicOnly && option === 'allowPrivate')) return refusal;
  return { code, message: `${message} Start the workers with \`ternary worker ${WORKER_FLAGS[option]}\`.` };
}
