// The kinds of field are a second source of candidates, and say what those of the first are.
import { type FoundKind, isKindOf, kindsNamed, kindsOn, mayBeOfKind, SCHEMA_NAMES } from '@ternary/schemas';
import { meanOf, once, spread } from '../collections.js';
import type { Field } from '../format.js';
import type { Sample } from '../rules/sample.js';
import { teachFields, unheard } from '../teach/fields.js';
import { type Candidate, cellOf, comparable, type Evidence, present, standOf } from './candidate.js';
import { evidenceOf } from './evidence.js';
import { evidenceOfItems } from './list-fields.js';
import { hintsOfColumn, hintsOfList } from './name-hints.js';
import { mayBeData } from './no-data.js';

/** Kinds are sought on this many pages: enough to outvote a mistake, and each costs several times its parsing. */
const PAGES_READ = 4;
/** On the other pages, the kind may have erred. */
const AGREEING = 0.7;
/** What no column has, and fewer pages than this, is a chance find in some text. */
const RARE = 0.2;

interface Vote {
  /** Of the sample's regions. */
  readonly nth: number;
  readonly key: string;
  readonly texts: readonly string[];
  readonly at: readonly number[];
}

const standsAt = ({ cells, source }: Candidate, { nth, at }: Vote) =>
  !source && at.some((token) => cells[nth] && cells[nth].spot.first <= token && token <= cells[nth].spot.last);

/** Of two kinds that have the same values, as an author and a developer may, the page's own words decide. */
function isCalled({ hints }: Candidate, kind: string): boolean {
  const { label, key, ownClass } = hints();
  return [label, key, ownClass].some((word) => word && kindsNamed(word).includes(kind));
}

/** What was a date on one page may stand where the others have a paragraph. */
const looksThePart = (cells: Candidate['cells'], kind: string) =>
  meanOf(present(cells), ({ texts }) => mayBeOfKind(kind, texts[0] ?? '')) >= 0.5;

function evidenceOfKind({ kind, confidence, findings }: FoundKind): Evidence {
  const named = meanOf(findings.filter(Boolean), (finding) => Boolean(finding?.isNamed));
  return {
    kind: confidence,
    sureKind: confidence ** 4,
    namedKind: named * confidence,
    standardKind: isKindOf(SCHEMA_NAMES, kind) ? confidence : 0,
    [`kind:${kind}`]: confidence,
  };
}

function taught(sample: Sample, found: FoundKind, votes: readonly Vote[]): Candidate | undefined {
  const name = found.kind;
  const type = votes.some(({ texts }) => texts.length > 1) ? 'values' : 'value';
  const labelled = votes.map(({ nth, texts }) => ({
    region: sample.regions[nth],
    examples: { [name]: type === 'values' ? texts : texts[0] },
  }));
  const [field]: (Field | undefined)[] = teachFields(sample, labelled, [{ name, type }], {
    ...unheard(),
    pointers: (_, region) => votes.find(({ nth }) => sample.regions[nth] === region)?.at ?? [],
    mayErr: true,
    isQuick: true,
  });
  const cells = field ? sample.regions.map((region) => cellOf(field, region)) : [];
  if (!field || present(cells).length < RARE * cells.length || !looksThePart(cells, name)) return undefined;
  const source = 'rules' in field ? field.rules[0].source : undefined;
  const [stand, within] = [standOf(type, cells), sample.embedded(source)];
  if (!mayBeData(within, present(cells), true)) return undefined;
  const lists = present(cells).map(({ items = [] }) => items);
  return {
    ...stand,
    source,
    evidence: {
      ...evidenceOf(within, cells),
      ...(type === 'values' && { values: 1, ...evidenceOfItems(within, lists) }),
      ...(source && { [source]: 1 }),
      ...evidenceOfKind(found),
      kindAlone: 1,
      reproduced: meanOf(votes, ({ nth, key }) => stand.folded[nth] === key),
    },
    kind: { name, confidence: found.confidence },
    hints: once(() =>
      type === 'values' ? hintsOfList(within, present(cells), false) : hintsOfColumn(within, present(cells)),
    ),
    learn: () => ({ ...stand, field }),
  };
}

/** Gives the candidates that have a kind's values that kind, and makes one for each kind whose values none has. */
export function kindCandidates(sample: Sample, others: readonly Candidate[]): Candidate[] {
  const read = spread([...sample.regions.keys()], PAGES_READ);
  const kinds = kindsOn(read.map((nth) => sample.regions[nth].page)).sort((a, b) => b.confidence - a.confidence);
  const all = [...others];
  for (const found of kinds) {
    const votes = found.findings.flatMap((finding, at) =>
      finding ? { ...finding, nth: read[at], key: finding.texts.map(comparable).join('') } : [],
    );
    // A few small numbers, or a word that every page has, stand in many places by chance.
    const keys = new Set(votes.map(({ key }) => key));
    const isTelling = [...keys].some(({ length }) => length > (keys.size > 1 ? 1 : 5));
    const kind = { name: found.kind, confidence: found.confidence };
    const rivals = all.filter(({ type, evidence }) => type !== 'records' && !evidence.noData);
    const shares = rivals.map((each) =>
      meanOf(votes, (vote) => each.folded[vote.nth] === vote.key && (isTelling || standsAt(each, vote))),
    );
    // One that has other values on some pages is not the kind, if another has them all.
    const needed = shares.reduce(
      (most, share, nth) => (rivals[nth].evidence.unshown ? most : Math.max(most, share)),
      AGREEING,
    );
    let isProposed = false;
    for (const [nth, candidate] of rivals.entries()) {
      const { folded, evidence } = candidate;
      if (shares[nth] >= needed) {
        if (!looksThePart(candidate.cells, found.kind)) continue;
        const isWhole = votes.every(({ nth, key }) => folded[nth] === key);
        isProposed ||= isWhole && (!(candidate.source || evidence.inHead) || votes.every(({ at }) => !at.length));
        const rival = candidate.kind?.isPart ? undefined : candidate.kind;
        if (rival && (isCalled(candidate, rival.name) || !isCalled(candidate, found.kind))) continue;
        Object.assign(evidence, evidenceOfKind(found));
        candidate.kind = rival ? { ...kind, isCalled: true } : kind;
      } else if (!candidate.kind && meanOf(votes, (vote) => standsAt(candidate, vote)) >= AGREEING) {
        evidence.overlapsKind = found.confidence;
        candidate.kind = { ...kind, isPart: true };
      }
    }
    const own = isProposed ? undefined : taught(sample, found, votes);
    if (own) all.push(own);
  }
  return all.slice(others.length);
}
