import type { Environment } from '@ternary/pipeline/internal';
import { fetchingOf } from '../../input/fetching.js';
import { savedSource } from '../../input/saved-site.js';

/** What `scrape SITE` may do, for whichever sites a watch has. */
export function watchEnvironment(): Environment {
  return { ...fetchingOf(undefined, {}).environment, files: { sourceOf: (plan) => savedSource(plan) } };
}
