import type { FieldScore, WrongCell } from '../field-score.js';
import type { SiteScore } from '../score-site.js';
import { counted, duration, html, type Markup, ratio } from './markup.js';

// Enough to see what went wrong. A poor column can hold a whole page in every cell.
const MAX_CELLS = 10;
const MAX_VALUES = 5;
const MAX_CHARACTERS = 240;

function clip(text: string): string {
  return text.length > MAX_CHARACTERS ? `${text.slice(0, MAX_CHARACTERS).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

function values(texts: readonly string[]): Markup {
  if (texts.length === 0) return html`<span class="soft">nothing</span>`;
  const more = texts.length - MAX_VALUES;
  return html`<ul>${texts.slice(0, MAX_VALUES).map((text) => html`<li><bdi>${clip(text)}</bdi></li>`)}${
    more > 0 && html`<li class="soft">and ${more} more</li>`
  }</ul>`;
}

function cellRow({ page, right, missing, extra }: WrongCell): Markup {
  const rest = right > 0 && html`<div class="soft">${counted(right, 'value')} right</div>`;
  return html`<tr><td><bdi>${page}</bdi>${rest}</td><td>${values(missing)}</td><td>${values(extra)}</td></tr>\n`;
}

function wrongCells({ field, wrong, cells }: FieldScore): Markup {
  const more = wrong.length - MAX_CELLS;
  return html`<h3><bdi>${field}</bdi> <span class="soft">${wrong.length} of ${counted(cells, 'cell')} wrong</span></h3>
<table class="cells"><thead><tr><th>Page</th><th>Labelled, not extracted</th><th>Extracted, not labelled</th></tr></thead>
<tbody>${wrong.slice(0, MAX_CELLS).map(cellRow)}</tbody></table>
${more > 0 && html`<p class="soft">And ${more} more, which the JSON output lists.</p>`}`;
}

function fieldRow({ field, column, precision, recall, f1, wrong, cells }: FieldScore): Markup {
  const origin =
    column !== null && column !== field && html` <span class="soft">from <bdi>${clip(column)}</bdi></span>`;
  const measures = [precision, recall, f1].map((value) => html`<td>${ratio(value)}</td>`);
  return html`<tr><th scope="row"><bdi>${field}</bdi>${origin}</th>${measures}<td>${wrong.length} of ${cells}</td></tr>\n`;
}

/** One method on one site: each field's measures, and its wrong cells. */
export function siteDetails(title: string, score: SiteScore, isOpen: boolean): Markup {
  const faulty = score.fields.filter(({ wrong }) => wrong.length > 0);
  const learning =
    score.samplePages > 0 && `${counted(score.samplePages, 'page')} learnt in ${duration(score.learnMs)}, `;
  const facts =
    score.status === 'failed'
      ? html`<span class="bad">failed after ${duration(score.learnMs)}</span>`
      : html`<span class="soft">F1 ${ratio(score.f1)}, ${learning}${counted(score.scoredPages, 'page')} extracted in ${duration(score.extractMs)}</span>`;
  const body =
    score.status === 'failed'
      ? score.problems.map(({ message }) => html`<p>${message}</p>`)
      : html`<div class="scroll"><table><thead><tr><th>Field</th><th>Precision</th><th>Recall</th><th>F1</th><th>Wrong cells</th></tr></thead>
<tbody>${score.fields.map(fieldRow)}</tbody></table></div>${faulty.map(wrongCells)}`;
  return html`<details${isOpen && ' open'}><summary><bdi>${title}</bdi> ${facts}</summary>${body}</details>\n`;
}
