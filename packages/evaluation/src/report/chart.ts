import type { Measures } from '../matching.js';
import type { Summary } from '../summary.js';
import { html, type Markup, ratio } from './markup.js';

const SERIES = [
  ['precision', 'Precision'],
  ['recall', 'Recall'],
  ['f1', 'F1'],
] as const;

/** More would push the tables out of sight. */
const MAX_GROUPS = 12;

type Group = readonly [label: string, measures: Measures];

/** The methods; for a single one its sites, and for a single site its fields. */
function groupsOf(summaries: readonly Summary[]): [what: string, groups: Group[]] {
  if (summaries.length !== 1) return ['method', summaries.map((summary) => [summary.name, summary])];
  const sites = summaries[0].sites.filter(({ status }) => status !== 'skipped');
  if (sites.length === 1) return ['field', sites[0].fields.map((score) => [score.field, score])];
  return ['site', sites.map((score) => [score.site, score])];
}

function bars([label, measures]: Group): Markup {
  return html`<bdi>${label}</bdi><div class="bars">${SERIES.map(
    ([key, name]) =>
      html`<div class="bar ${key}" style="width: ${(measures[key] * 100).toFixed(1)}%" role="img" aria-label="${name} ${ratio(measures[key])}"><span>${ratio(measures[key])}</span></div>`,
  )}</div>\n`;
}

export function chart(summaries: readonly Summary[]): Markup {
  const [what, groups] = groupsOf(summaries);
  const isCut = groups.length > MAX_GROUPS;
  const shown = isCut ? [...groups].sort(([, a], [, b]) => a.f1 - b.f1).slice(0, MAX_GROUPS) : groups;
  const keys = SERIES.map(([key, name]) => html`<span><i class="key ${key}"></i>${name}</span>`);
  const scope = isCut ? `The ${MAX_GROUPS} weakest of ${groups.length} ${what}s` : `By ${what}`;
  return html`<figure><figcaption><span>${scope}, from 0 to 1</span>${keys}</figcaption>
<div class="chart">${shown.map(bars)}</div></figure>`;
}
