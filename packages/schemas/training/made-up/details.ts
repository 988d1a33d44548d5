// The pages of a template with facts of any kinds, in the layouts that sites have for them.
import { KINDS } from '../../src/kinds/catalogue.js';
import { typicalValuesOf } from '../../src/kinds/typical.js';
import type { LabelledPage } from '../labelled.js';
import { capitalized, Draw } from './draw.js';

const PAGES = 3;

type Maker = (draw: Draw) => string;

const typical =
  (kind: string): Maker =>
  (draw) =>
    draw.chance(0.8) ? capitalized(draw.one(typicalValuesOf(kind))) : draw.words(1, 1);
const each = (kinds: string, make: Maker) => kinds.split(' ').map((kind) => [kind, make] as const);
const month: Maker = (draw) => draw.one('March|June|October');
const day: Maker = (draw) =>
  draw.one([
    `${draw.int(10, 28)} ${month(draw)} ${draw.int(1990, 2024)}`,
    `${month(draw)} ${draw.int(1, 28)}, ${draw.int(1990, 2024)}`,
  ]);
const clock: Maker = (draw) => `${draw.int(17, 22)}:${draw.one('00|30')}`;

/** The kinds whose values need no label. */
const TELLING = new Map<string, Maker>([
  ...'genre format platform country language employment_type'.split(' ').map((kind) => [kind, typical(kind)] as const),
  ['certificate', (draw) => draw.one('PG|PG-13|R|TV-MA|FSK 12')],
  ['duration', (draw) => draw.one([`${draw.int(20, 180)} min`, `${draw.int(1, 2)}h ${draw.int(1, 59)}m`])],
  ['time', clock],
  ['date', day],
  ['area', (draw) => `${draw.int(30, 400)} m²`],
  [
    'location',
    (draw) => draw.one([`${draw.name(1, 2)}, ${draw.spelt('AA')}`, `Rua ${draw.name()}, ${draw.int(1, 900)}`]),
  ],
]);
const MAKERS = new Map<string, Maker>([
  ...TELLING,
  ...each('director illustrator translator artist creator', (draw) => draw.name()),
  ...each('publisher developer studio organizer venue team company seller performer journal', (draw) =>
    draw.name(1, 3),
  ),
  ...each('status color material position', (draw) => draw.words(1, 1)),
  ...each('bedrooms bathrooms rooms parking seasons', (draw) => `${draw.int(1, 6)}`),
  ...each('pages episodes volume review_count', (draw) => `${draw.int(10, 600)}`),
  ['doors', clock],
  ['year', (draw) => `${draw.int(1950, 2024)}`],
  ['reference', (draw) => draw.code()],
  ['weight', (draw) => `${draw.int(2, 900)} ${draw.one('g|kg')}`],
]);

/** What its place alone tells: a subtitle, or the authors. It is added to `values`. */
function underHeadline(layout: Draw, own: Draw, values: Record<string, string[]>): string {
  const [kind, tag] = [layout.one('subtitle|subtitle|authors||||'), layout.one('h2|h3|p|div')];
  if (!kind) return '';
  values[kind] = kind === 'subtitle' ? [own.words(3, 7)] : own.times(1, 4, () => own.name());
  const note = layout.maybe(0.3, '<sup>1</sup>');
  const texts = values[kind].map((text) =>
    kind === 'subtitle' ? text : `<a href="/${own.word()}">${text}</a>${note}`,
  );
  return `<${tag}>${texts.join(', ')}</${tag}>`;
}

/** `layout` draws the same for each page of the template, and `own` what differs. */
function pageOf(layout: Draw, own: Draw): Omit<LabelledPage, 'file'> {
  const [site, title] = [layout.name(1, 2), own.name(1, 4)];
  const kinds = layout.shuffled([...MAKERS.keys()]).slice(0, layout.int(5, 10));
  const values: Record<string, string[]> = {};
  const shown = (kind: string) => {
    const make = MAKERS.get(kind) as Maker;
    const texts = [...new Set(own.times(1, KINDS[kind].many ? 3 : 1, () => make(own)))];
    values[kind] = texts;
    const isLinked = /^(?:name|term)$/.test(KINDS[kind].shape) && layout.chance(0.4);
    return texts.map((text) => (isLinked ? `<a href="/${own.word()}">${text}</a>` : text)).join(', ');
  };
  const bare = kinds.filter(
    (kind) => TELLING.has(kind) && layout.chance(0.5) && !(kind === 'time' && kinds.includes('doors')),
  );
  const [open, divider, close] = layout.one([
    ['<p>', ' | ', '</p>'],
    ['<p>', ' · ', '</p>'],
    ['<div><span>', '</span> <span>', '</span></div>'],
    ['<ul><li>', '</li><li>', '</li></ul>'],
    ['<div><div>', '</div><div>', '</div></div>'],
  ]);
  const line = layout.shuffled([...bare.map(shown), ...layout.times(0, 2, () => own.words(1, 2))]);
  const [counts, others] = [true, false].map((isCount) =>
    kinds.filter((kind) => !bare.includes(kind) && (KINDS[kind].shape === 'count') === isCount),
  );
  const calledAs = (kind: string) =>
    (layout.chance(0.3) && KINDS[kind].akin.find((other) => !kinds.includes(other))) || kind;
  const block = (some: readonly string[], mayFollow: boolean) => {
    const [around, pair] = layout.pairing(mayFollow);
    const rest = (kind: string) =>
      KINDS[kind].shape === 'name' && layout.chance(0.15)
        ? layout.one([` (${own.words(1, 2)})`, `; ${own.int(1, 9)} ${own.word()}`, ` / ${day(own)}`])
        : '';
    const labelOf = (kind: string) => layout.maybe(0.1, `${layout.words(1, 1)} `) + layout.label(calledAs(kind));
    const form = layout.one('pairs|pairs|pairs|pairs|pairs|icons|classes|phrase');
    if (form === 'icons')
      return `<ul>${some.map((kind) => `<li><i class="icon-${kind}"></i> ${shown(kind)}</li>`).join('')}</ul>`;
    if (form === 'classes')
      return some.map((kind) => `<div class="${layout.word()}-${kind}">${shown(kind)}</div>`).join('');
    if (form === 'phrase' && some === counts)
      return `<p>${some.map((kind) => `${shown(kind)} ${layout.label(kind).toLowerCase()}`).join(layout.one([', ', ' | ', ' ']))}</p>`;
    const rows = some.map((kind) => pair(labelOf(kind), shown(kind) + rest(kind)));
    const unasked = layout.times(0, 4, () =>
      pair(layout.words(1, 2), layout.chance(0.5) ? own.name(1, 2) : `${own.int(1, 99)}`),
    );
    return `<${around}>${layout.shuffled([...rows, ...unasked]).join('')}</${around}>`;
  };
  const parts = layout.shuffled([
    block(others, layout.chance(0.3)),
    block(counts, true),
    `<div>${layout.times(1, layout.one([2, 30]), () => `<p>${own.words(8, 30)}.</p>`).join('')}</div>`,
  ]);
  parts.splice(layout.one([0, 0, 0, 1]), 0, open + line.join(divider) + close);
  parts.splice(layout.one([0, 0, 0, 0, 1, 2]), 0, `<h1>${title}</h1>${underHeadline(layout, own, values)}`);
  const [, pair] = layout.pairing();
  const teased = layout.one([...MAKERS.keys()].filter((kind) => layout.chance(0.05) || kinds.includes(kind)));
  const label = layout.label(teased);
  const card = () => {
    const value = (MAKERS.get(teased) as Maker)(own);
    const fact = TELLING.has(teased) ? `<p>${value}</p>` : `<table>${pair(label, value)}</table>`;
    return `<div class="item"><a href="/${own.word()}"><img src="/${own.word()}.jpg">${own.name(1, 4)}</a>${fact}</div>`;
  };
  const body = `<a href="/">${site}</a>${layout.menu()}<div>${parts.join('')}</div><div>${layout.times(0, 6, card).join('')}</div>${layout.menu()}`;
  return { content: `<html><title>${title} | ${site}</title><body>${body}`, values };
}

export function madeUpDetails(draw: Draw): Omit<LabelledPage, 'file'>[] {
  const seed = draw.int(0, 2 ** 30);
  return Array.from({ length: PAGES }, () => pageOf(new Draw(seed), draw));
}
