import { html, type Markup } from './markup.js';

export const STYLE: Markup = html`<style>
:root { color-scheme: light dark; --page: #fff; --ink: #1c2128; --soft: #59636e; --line: #d8dee4; --panel: #f4f6f8;
  --precision: #8db4e2; --recall: #e3b062; --f1: #1f5fae; --heat: 31 95 174; --bad: #b3261e; }
@media (prefers-color-scheme: dark) {
  :root { --page: #14171c; --ink: #e4e8ed; --soft: #9ba5b1; --line: #333a44; --panel: #1d2229;
    --precision: #476c99; --recall: #b0843c; --f1: #7db3f7; --heat: 90 150 230; --bad: #ff9088; }
}
body { max-width: 64rem; margin: 0 auto; padding: 1.5rem 1rem 4rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { margin: 0; font-size: 1.6rem; }
h2 { margin: 2.2rem 0 .4rem; font-size: 1.2rem; }
h3 { margin: 1.2rem 0 .3rem; font-size: 1rem; }
p { margin: .3rem 0 .8rem; }
a { color: inherit; }
.soft, thead th { color: var(--soft); font-weight: 400; }
.bad { color: var(--bad); }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .6rem; border-bottom: 1px solid var(--line); text-align: right; vertical-align: top; }
td { white-space: nowrap; }
th:first-child, .cells th, .cells td { text-align: left; }
.field th { padding-left: 1.6rem; font-weight: 400; }
.site { font-weight: 600; }
.heat { background: rgb(var(--heat) / calc(var(--share) * .35)); }
.cells { table-layout: fixed; font-size: .9rem; }
.cells td { white-space: normal; overflow-wrap: anywhere; }
.cells ul { margin: 0; padding: 0; list-style: none; }
.cells li + li { border-top: 1px dotted var(--line); }
figure { margin: 1rem 0; padding: 1rem; border-radius: 6px; background: var(--panel); print-color-adjust: exact; }
figcaption { margin-bottom: .6rem; color: var(--soft); }
.key { display: inline-block; width: .8em; height: .8em; margin-right: .35em; }
figcaption span { margin-right: 1.2em; }
.chart { display: grid; grid-template-columns: fit-content(35%) 1fr; gap: .7rem 1rem; align-items: center; }
.bars { margin-right: 3rem; border-left: 1px solid var(--soft); border-right: 1px dashed var(--line); }
.bar { position: relative; height: 13px; margin: 2px 0; }
.bar span { position: absolute; left: 100%; padding-left: .4rem; font-size: 12px; line-height: 13px; }
.precision { background: var(--precision); }
.recall { background: var(--recall); }
.f1 { background: var(--f1); }
details { padding: .4rem 0; border-bottom: 1px solid var(--line); }
details details { margin-left: 1rem; border: 0; }
summary { cursor: pointer; }
</style>`;
