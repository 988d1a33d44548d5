// How plainly a page says that an option is the field: by a label, by a class or a key, by a hint, or not at all.
import { byString } from '@ternary/page/internal';
import { stepOf } from '../reading/reading.js';
import { isShown, type Option } from './option.js';

/** The plainest first, each with the evidence that gives it. */
const STANDINGS = {
  labelled:
    'lead:whole previous:whole:tight previous:whole:even previous:marked header:whole trail:whole next:whole:tight',
  classed:
    'unit link:whole link:end named:whole named:end key:whole key:end icon:whole icon:end lead:end trail:start overLead:whole:tight',
  hinted:
    'lead previous next trail header named inNamed inNamedBox icon link key self under:true:false under:false:false holdsNamed typical',
  plain: '',
};
const NAMES = Object.keys(STANDINGS);
const RANKS = new Map(
  Object.values(STANDINGS).flatMap((names, rank) => names.split(' ').map((name) => [name, rank] as const)),
);
const AKIN = 'tier:akin';
const TIERS = ['tier:own', 'tier:name', 'tier:label', AKIN];

/** Once a label has named a value, its place and its markup say something else, and mostly less. So they have other weights. */
const OUTWEIGHED =
  /^(?:form|length|words|digits|capitals|lower|comma|likeTitle|inSummary|fromHeadline|withHeadline|twins|firstTwin|region|apart|line|lines|texts|bare|element|tag|within|shown|order|valueOn|next|before|after|typical)(?::|$)/;
const underLabel = byString((name) => (OUTWEIGHED.test(name) ? `labelled+${name}` : name));

function rankOf({ evidence }: Option): number {
  let rank = NAMES.length - 1;
  for (const name of evidence) rank = Math.min(rank, RANKS.get(name) ?? rank);
  return rank === 0 && evidence.includes('previous:control') ? 1 : rank;
}

/** Where a page has no word for a field that it should have, the word of a kind like it counts as a label of its own. */
export function noteStandIns(options: readonly Option[]): void {
  if (!options.some(({ evidence }) => evidence.includes(AKIN))) return;
  const named = options.filter((option) => isShown(option) && rankOf(option) <= 1);
  if (named.some(({ evidence }) => TIERS.some((tier) => tier !== AKIN && evidence.includes(tier)))) return;
  for (const { evidence } of named.filter((option) => option.evidence.includes(AKIN)))
    evidence.splice(0, evidence.length, ...evidence.map((name) => name.replace(/:akin$/, ':label')), 'standsIn');
}

export function noteStandings(options: readonly Option[]): void {
  const ranks = options.map(rankOf);
  const top = Math.min(...ranks.filter((_, nth) => isShown(options[nth])), NAMES.length - 1);
  const labelled = new Set(options.flatMap(({ span }, nth) => (ranks[nth] === 0 ? [span?.first] : [])));
  for (const [nth, { evidence }] of options.entries()) {
    options[nth].isUnnamed = ranks[nth] > 1;
    const standing = `is:${NAMES[ranks[nth]]}`;
    if (ranks[nth] === 0) {
      const kept = evidence.filter((name) => !name.startsWith('in:')).map(underLabel);
      evidence.splice(0, evidence.length, ...kept, `labels:${stepOf(labelled.size, 4)}`);
    }
    evidence.push(standing, `${standing}:${TIERS.find((tier) => evidence.includes(tier))}`, `${standing}:best${top}`);
  }
}
