// The candidates of labelled templates and of their records, each with how well it gives each true field.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { visibleText } from '@ternary/page';
import { fold } from '@ternary/values';
import { loadFold } from '../../schemas/training/folds.js';
import { maxBy, sumOf } from '../src/collections.js';
import { type Candidate, type Cell, present } from '../src/discover/candidate.js';
import { recordsOf } from '../src/discover/list-fields.js';
import type { NameHints } from '../src/discover/name-hints.js';
import { candidatesIn } from '../src/discover/proposals.js';
import { Sample } from '../src/rules/sample.js';
import { parseTogether, type Region } from '../src/view/parsed-page.js';
import type { Template, Values } from './templates.js';

/** A text is near one that it is this much of: the same value, give or take a label or a unit. */
const NEAR = 0.6;
/** The records of a list that holds a true field at least this well are cases too. */
const HOLDS = 0.5;

/** F1 against a true field, of equal values and of near ones. */
export interface Match {
  readonly exact: number;
  readonly near: number;
}

/** Plain data, so that it can be kept in a file. */
export interface Judged extends Omit<Candidate, 'hints' | 'learn'> {
  readonly hints: NameHints;
  readonly matches: Readonly<Record<string, Match>>;
}

export interface Case extends Omit<Template, 'pages'> {
  readonly ofRecords: boolean;
  /** Whether its pages, or its records, are those of a list page. */
  readonly isList: boolean;
  readonly fields: readonly string[];
  readonly candidates: readonly Judged[];
}

type Same = (ours: string, theirs: string) => boolean;

const isNear: Same = (a, b) => (a.length < b.length ? isNear(b, a) : b.length >= NEAR * a.length && a.includes(b));
const keysOf = (texts: readonly string[] = []) => [...new Set(texts.map(fold).filter(Boolean))];

function f1(pairs: readonly (readonly [string[], string[]])[], same: Same): number {
  const right = sumOf(
    pairs,
    ([got, wanted]) => got.filter((ours) => wanted.some((theirs) => same(ours, theirs))).length,
  );
  const found = sumOf(
    pairs,
    ([got, wanted]) => wanted.filter((theirs) => got.some((ours) => same(ours, theirs))).length,
  );
  return (
    right && 2 / (sumOf(pairs, ([got]) => got.length) / right + sumOf(pairs, ([, wanted]) => wanted.length) / found)
  );
}

function matchOf({ type, cells }: Candidate, wanted: readonly string[][]): Match {
  const pairs = cells.map((cell, nth) => [keysOf(cell?.texts), wanted[nth]] as const);
  if (type === 'records') {
    const holding = wanted.some(({ length }) => length > 1) ? f1(pairs, (item, value) => item.includes(value)) : 0;
    return { exact: holding, near: holding };
  }
  // One long text stands for the paragraphs that make it up, and they for it.
  const joined = pairs.map(([got, own]): [string[], string[]] => [keysOf([got.join('')]), keysOf([own.join('')])]);
  const isProse = wanted.some((own) => own.join('').length > 200);
  return { exact: f1(pairs, (a, b) => a === b), near: Math.max(f1(pairs, isNear), isProse ? f1(joined, isNear) : 0) };
}

function judged(candidate: Candidate, truths: readonly Values[], fields: readonly string[]): Judged {
  const matches = fields
    .map(
      (field) =>
        [
          field,
          matchOf(
            candidate,
            truths.map((truth) => truth[field] as string[]),
          ),
        ] as const,
    )
    .filter(([, { near }]) => near > 0);
  const bare = (cell?: Cell) =>
    cell &&
    ({
      spot: cell.spot,
      texts: cell.texts.map((text) => text.slice(0, 2000)),
      items: cell.items?.map(({ from, to }) => ({ from, to })),
    } as unknown as Cell);
  const { type, source, cells, folded, evidence, kind } = candidate;
  return {
    type,
    source,
    cells: cells.map(bare),
    folded,
    evidence,
    kind,
    hints: candidate.hints(),
    matches: Object.fromEntries(matches),
  };
}

async function casesOf({ pages: read, ...template }: Template): Promise<Case[]> {
  const pages = await read();
  const parsed = [...parseTogether(pages, {}).keys()];
  const sample = new Sample(parsed.map(({ whole }) => whole));
  const all = pages.map(({ values = {}, records = [] }) => [values, ...records]);
  const fields = [
    ...new Set(all.flat().flatMap((values) => Object.keys(values).filter((name) => values[name].length))),
  ];
  const truths = all.map((own) =>
    Object.fromEntries(fields.map((field) => [field, keysOf(own.flatMap((values) => values[field] ?? []))])),
  );
  const search = { all: false, fieldsOf: () => [] };
  const candidates = candidatesIn(sample, search);
  const head = { ...template, isList: pages.some(({ records }) => records?.length), fields };
  const page = { ...head, ofRecords: false, candidates: candidates.map((each) => judged(each, truths, fields)) };

  const lists = fields.flatMap((field) => {
    const holding = (nth: number) =>
      (candidates[nth].type === 'records' && !candidates[nth].source && page.candidates[nth].matches[field]?.near) || 0;
    const best = maxBy([...candidates.keys()], holding);
    return best !== undefined && holding(best) >= HOLDS ? candidates[best] : [];
  });
  const truthIn = ({ page, from, to }: Region) => {
    const [text, truth] = [fold(visibleText(page.tokens, from, to - 1)), truths[parsed.indexOf(page)]];
    const own = all[parsed.indexOf(page)]
      .slice(1)
      .map((record) => Object.fromEntries(fields.map((field) => [field, keysOf(record[field])])));
    const likeness = (record: Values) =>
      sumOf(Object.values(record).flat(), (value) => (text.includes(value) ? 1 : -1) * value.length);
    return (
      maxBy(own, likeness) ??
      Object.fromEntries(fields.map((field) => [field, truth[field].filter((value) => text.includes(value))]))
    );
  };
  const ofLists = [...new Set(lists)].map(({ cells }) => {
    const records = recordsOf(present(cells).flatMap(({ items = [] }) => items));
    const own = records.regions.map(truthIn);
    return {
      ...head,
      ofRecords: true,
      candidates: candidatesIn(records, search).map((each) => judged(each, own, fields)),
    };
  });
  return [page, ...ofLists];
}

/** Proposing takes most of a fit's time. Where `CASES` names a folder, its results are kept there for the next. */
export async function keptCasesOf(template: Template, kinds: string): Promise<Case[]> {
  const kept = process.env.CASES && join(process.env.CASES, `${template.set} ${template.name}.json`);
  if (kept && existsSync(kept)) return JSON.parse(readFileSync(kept, 'utf8'), (_, value) => value ?? undefined);
  // The kinds are surer, and more often right, on the sites that they were fitted on than on any that a user has.
  for (const model of ['fields', 'presence'] as const) loadFold(kinds, model, template.fold);
  const cases = await casesOf(template);
  if (kept) writeFileSync(kept, JSON.stringify(cases));
  return cases;
}
