import type { Chain } from '@ternary/expressions';
import { locate, printChain } from '../apply/locate.js';
import { read } from '../apply/read.js';
import { prevailing, spread } from '../collections.js';
import type { ValueField, ValueRule } from '../format.js';
import type { Region } from '../page/parsed-page.js';
import { keyOf } from '../page/token-index.js';
import { fold } from '../page/words.js';
import { leadsTo, priorOf } from './chains.js';
import { type Candidate, committeeOf } from './committee.js';
import type { Sample } from './sample.js';
import { type Spot, spotText, waysTo } from './spot.js';

/** Rules are proposed from this many examples, and tried on all. */
const SEEDS = 3;
/** A wrong value on an example counts this many times as much as finding none. */
const WRONG = 3;
/** A value found where the field is only thought to be absent may be one that the alignment missed. */
const UNEXPECTED = 0.6;

const NOTHING = { text: '', folded: '' };

/** A region and the places in it that hold the field's value. */
export interface Example {
  readonly region: Region;
  readonly spots: readonly Spot[];
}

export interface Lesson {
  readonly examples: readonly Example[];
  /** Regions without the field. */
  readonly lacking: readonly Region[];
  /** Whether a person gave the examples, so that none of them is noise. */
  readonly certain: boolean;
}

export function chainKey({ from, landmarks }: Chain): string {
  return from + landmarks.map((landmark) => landmark.map(keyOf).join('|')).join(' ');
}

function labelOf(sample: Sample, examples: readonly Example[]): string | undefined {
  const labels = examples.map(({ region, spots: [spot] }) => {
    const at = spot.attribute ? -1 : sample.labelBefore(region, spot.first);
    return at < 0 ? undefined : region.page.tokens.text(at);
  });
  return prevailing(labels, 0.75);
}

/** A committee that finds the examples' values, or no rules if nothing leads to them. */
export function learnValue(
  sample: Sample,
  { examples, lacking, certain }: Lesson,
): Pick<ValueField, 'rules' | 'label'> {
  const wanted = examples.map(({ region, spots }) => spots.map((spot) => spotText(region.page, spot)));
  const folded = wanted.map((texts) => texts.map((text) => fold(text) || text));
  const tried = new Set<string>();
  const candidates: Candidate<Omit<ValueRule, 'weight'>>[] = [];

  for (const { region, spots } of certain ? examples : spread(examples, SEEDS)) {
    for (const { mark, reading, merit } of spots.flatMap((spot) => waysTo(region, spot))) {
      const readingKey = JSON.stringify(reading);
      const texts = new Map<Region, Map<number, { text: string; folded: string }>>();
      const textIn = (chain: Chain, where: Region) => {
        const at = locate(chain, where);
        const known = texts.get(where) ?? new Map([[-1, NOTHING]]);
        texts.set(where, known);
        let value = known.get(at);
        if (!value) {
          const text = read(where, at, reading);
          value = { text, folded: fold(text) };
          known.set(at, value);
        }
        return value;
      };
      for (const lead of leadsTo(sample, region, mark)) {
        const key = chainKey(lead.chain) + readingKey;
        if (tried.has(key)) continue;
        tried.add(key);
        const right = new Set<number>();
        let [credit, faults] = [0, 0];
        for (const [nth, example] of examples.entries()) {
          const { text, folded: found } = textIn(lead.chain, example.region);
          const exact = wanted[nth].includes(text);
          if (exact || (text && folded[nth].includes(found))) {
            right.add(nth);
            credit += exact ? 1 : 0.95;
          } else {
            faults += text ? WRONG : 1;
          }
        }
        for (const where of lacking) if (textIn(lead.chain, where).text) faults += certain ? WRONG : UNEXPECTED;
        candidates.push({
          rule: () => ({ find: printChain(lead.chain), ...reading }),
          family: lead.family,
          weight: (merit * priorOf(lead, sample.regions) * credit) / (right.size + faults),
          right,
        });
      }
    }
  }
  const label = labelOf(sample, examples);
  return { ...(label !== undefined && { label }), rules: committeeOf(candidates, examples.length, certain) };
}
