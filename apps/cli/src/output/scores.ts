// Scores as text for a terminal or a log.
import { type Measures, type SiteScore, type Summary, sideBySide } from '@ternary/evaluation';
import { count } from '../terminal/messages.js';
import { drawTable, fit } from '../terminal/table.js';

const ratio = (value: number) => value.toFixed(3);
const measures = ({ precision, recall, f1 }: Measures) => [precision, recall, f1].map(ratio);
const milliseconds = (ms: number) => Math.round(ms).toLocaleString('en');
const having = (sites: readonly SiteScore[], wanted: SiteScore['status']) =>
  sites.filter(({ status }) => status === wanted);

/** A name, and then figures set to the right. The name gives way where the figures need the room. */
function drawFigures(columns: readonly string[], rows: readonly (readonly string[])[], width: number): string[] {
  const widths = columns.map((name, at) => rows.reduce((most, row) => Math.max(most, row[at].length), name.length));
  const align = (row: readonly string[]) => row.map((cell, at) => (at === 0 ? cell : cell.padStart(widths[at])));
  return drawTable({ columns: align(columns), rows: rows.map(align) }, width);
}

function drawOne({ sites }: Summary, width: number): string[] {
  const rows = sites.flatMap((site) => {
    if (site.status === 'skipped') return [];
    const times = [site.learnMs, site.extractMs].map(milliseconds);
    if (site.status === 'failed') return [[site.site, '', '', 'failed', '', ...times]];
    return [
      [site.site, ...measures(site), '', ...times],
      ...site.fields.map((each) => [
        `  ${each.field}`,
        ...measures(each),
        `${each.wrong.length}/${each.cells}`,
        '',
        '',
      ]),
    ];
  });
  return drawFigures(['site, field', 'precision', 'recall', 'F1', 'wrong', 'learn ms', 'extract ms'], rows, width);
}

function drawSeveral(summaries: readonly Summary[], width: number): string[] {
  const f1 = (score?: Measures & { status?: string }) =>
    score?.status === 'failed' ? 'failed' : score ? ratio(score.f1) : '-';
  const rows = sideBySide(summaries).flatMap(({ site, scores, fields }) => [
    [site, ...scores.map(f1)],
    ...fields.map((each) => [`  ${each.field}`, ...each.scores.map(f1)]),
  ]);
  return drawFigures(['F1 of site, field', ...summaries.map(({ name }) => name)], rows, width);
}

function drawTotals(summaries: readonly Summary[], width: number): string[] {
  const rows = summaries.map((each) => [
    each.name,
    ...measures(each),
    String(each.sites.length - having(each.sites, 'skipped').length),
    String(having(each.sites, 'failed').length),
    ...[each.learnMs, each.extractMs].map(milliseconds),
  ]);
  return drawFigures(
    ['mean of', 'precision', 'recall', 'F1', 'sites', 'failed', 'learn ms', 'extract ms'],
    rows,
    width,
  );
}

function drawMisses(summaries: readonly Summary[], width: number): string[] {
  const listed = (texts: readonly string[]) => (texts.length > 1 ? `(${texts.length}) ` : '') + texts.join(' | ');
  return summaries.flatMap(({ name, sites }) =>
    having(sites, 'scored')
      .flatMap(({ fields }) => fields)
      .flatMap(({ field, wrong: [first, ...others] }) => {
        if (!first) return [];
        const more = others.length > 0 ? `, and ${count(others.length, 'more page')}` : '';
        const lines = [
          `${summaries.length > 1 ? `${name}: ` : ''}${field} in ${first.page}${more}`,
          ...(first.missing.length > 0 ? [`  missing  ${listed(first.missing)}`] : []),
          ...(first.extra.length > 0 ? [`  extra    ${listed(first.extra)}`] : []),
        ];
        // The page's name is of no use when it is cut.
        return lines.map((line, at) => fit(line, at === 0 ? 2 * line.length : width));
      }),
  );
}

/** The means come last, where they stay in sight. */
export function drawScores(summaries: readonly Summary[], width: number, withMisses: boolean): string {
  const parts = [
    summaries.length === 1 ? drawOne(summaries[0], width) : drawSeveral(summaries, width),
    withMisses ? drawMisses(summaries, width) : [],
    drawTotals(summaries, width),
  ];
  return parts.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n` : [])).join('\n');
}
