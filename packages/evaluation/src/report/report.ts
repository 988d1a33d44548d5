import type { Measures } from '../matching.js';
import { type SiteComparison, type Summary, sideBySide } from '../summary.js';
import { chart } from './chart.js';
import { counted, duration, html, type Markup, ratio } from './markup.js';
import { siteDetails } from './site-details.js';
import { STYLE } from './style.js';

export interface ReportOptions {
  /** What was scored, such as a folder's name. */
  readonly title?: string;
  /** To show among the problems, such as a site that could not be read. */
  readonly warnings?: readonly string[];
}

function totals(summaries: readonly Summary[]): Markup {
  const rows = summaries.map(({ name, precision, recall, f1, learnMs, extractMs, sites }) => {
    const having = (wanted: string) => sites.filter(({ status }) => status === wanted).length;
    const cells = [
      ...[precision, recall, f1].map(ratio),
      sites.length - having('skipped'),
      having('failed'),
      ...[learnMs, extractMs].map(duration),
    ];
    return html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`;
  });
  const heads = ['Method', 'Precision', 'Recall', 'F1', 'Sites', 'Failed', 'Learning', 'Extracting'];
  return html`<div class="scroll"><table><thead><tr>${heads.map((head) => html`<th>${head}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table></div>`;
}

function problems(summaries: readonly Summary[], warnings: readonly string[]): Markup | false {
  const lines = summaries.flatMap(({ name, sites }) =>
    sites.flatMap(({ site, status, problems, notes }) => {
      const causes = [...new Set(problems.map(({ message }) => message))].map((cause) => {
        const alike = problems.filter(({ message }) => message === cause);
        const [{ page }] = alike;
        return `${page ? `lost ${counted(alike.length, 'page')}, such as ${page}` : status}: ${cause}`;
      });
      return [...causes, ...notes].map((text) => html`<li><b>${name}</b> on <bdi>${site}</bdi>, ${text}</li>\n`);
    }),
  );
  const all = [...warnings.map((warning) => html`<li>${warning}</li>\n`), ...lines];
  return all.length > 0 && html`<h2>Problems</h2><ul>${all}</ul>`;
}

function heat(score: (Measures & { status?: string }) | undefined): Markup {
  if (!score) return html`<td class="soft">not scored</td>`;
  if (score.status === 'failed') return html`<td class="bad">failed</td>`;
  return html`<td class="heat" style="--share: ${ratio(score.f1)}">${ratio(score.f1)}</td>`;
}

function comparison(summaries: readonly Summary[], sites: readonly SiteComparison[]): Markup {
  const rows = sites.map(
    ({ site, scores, fields }, nth) =>
      html`<tbody><tr class="site"><th scope="rowgroup"><a href="#site-${nth}"><bdi>${site}</bdi></a></th>${scores.map(heat)}</tr>
${fields.map((each) => html`<tr class="field"><th scope="row"><bdi>${each.field}</bdi></th>${each.scores.map(heat)}</tr>\n`)}</tbody>`,
  );
  return html`<h2>F1 by site and field</h2><div class="scroll"><table>
<thead><tr><th>Site and field</th>${summaries.map(({ name }) => html`<th>${name}</th>`)}</tr></thead>${rows}</table></div>`;
}

function details(summaries: readonly Summary[], sites: readonly SiteComparison[]): Markup[] {
  return sites.map(({ site, scores }, nth) => {
    if (summaries.length === 1) {
      return html`${scores.map((score) => score && siteDetails(site, score, sites.length === 1 || score.f1 < 1))}`;
    }
    const each = scores.map((score, at) => score && siteDetails(summaries[at].name, score, false));
    return html`<h3 id="site-${nth}"><bdi>${site}</bdi></h3>${each}`;
  });
}

/** One page that needs no script and loads nothing. */
export function htmlReport(summaries: readonly Summary[], { title, warnings = [] }: ReportOptions = {}): string {
  const sites = sideBySide(summaries);
  const heading = title ? `Evaluation of ${title}` : 'Evaluation';
  const fields = sites.flatMap((site) => site.fields).length;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="generator" content="Ternary evaluation">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${heading}</title>${STYLE}</head>
<body><main><h1>${heading}</h1>
<p class="soft">${counted(fields, 'field')} on ${counted(sites.length, 'site')}. Measures are means over the fields, and a site that failed scores 0.</p>
${chart(summaries)}
${totals(summaries)}
${problems(summaries, warnings)}
${summaries.length > 1 && comparison(summaries, sites)}
<h2>Fields and wrong cells</h2>
${details(summaries, sites)}
</main></body></html>
`.markup;
}
