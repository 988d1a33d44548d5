import type { Chain } from '@ternary/expressions';
import { strikeOf, struckAround } from '@ternary/page';
import { valueKey } from '@ternary/values';
import { prevailing, spread } from '../collections.js';
import type { Reading, Source, ValueField } from '../format.js';
import { readCurrent } from '../run/current.js';
import { marksByName } from '../run/last-landmark.js';
import { locate, printChain } from '../run/locate.js';
import { spotText } from '../run/read.js';
import { labelStem, textBeforeIn } from '../view/labels.js';
import { type ParsedPage, type Region, sourceIn } from '../view/parsed-page.js';
import { isInHead } from '../view/prominence.js';
import { holdersOf, type Spot } from '../view/spot.js';
import { captionOf } from './captions.js';
import { chainKey, leadsTo, leadsToSection, priorOf } from './chains.js';
import { committeeOf, ROUNDING, Threshold } from './committee.js';
import { type Contender, rivalOf, withOneMeaning } from './rival.js';
import type { Sample } from './sample.js';
import { testsFolder } from './tests.js';
import { besideBest, type Sighting, Unlabelled } from './unlabelled.js';
import { waysToValue } from './ways.js';

/** Rules are proposed from this many examples, and tried on all. */
const SEEDS = { aligned: 3, given: 8 };
/** A wrong value on an example counts this many times as much as finding none. */
const WRONG = 3;
/** A value found where the field is only thought to be absent may be one that the alignment missed. */
const UNEXPECTED = 0.6;
/** What a record shows in a place where it has no value. A rule that finds this there has found the place. */
const BLANK = /^[-–—]+$/;
/** What a value that differs from the example in case or punctuation alone counts for. */
const INEXACT = 0.95;

/** A region and the places in it that hold the field's value. */
export interface Example {
  readonly region: Region;
  readonly spots: readonly Spot[];
}

export interface TrainingSet {
  readonly examples: readonly Example[];
  /** Regions without the field. */
  readonly lacking: readonly Region[];
  /** Whether a person gave the examples, so that none of them is noise. */
  readonly certain: boolean;
}

interface Text {
  readonly text: string;
  readonly key: string;
}

const textOf = (text: string): Text => ({ text, key: valueKey(text) || text });

interface Found extends Text {
  /** Empty if there is no text. */
  readonly sightings: readonly Sighting[];
}

const NOTHING: Found = { text: '', key: '', sightings: [] };

function foundAt(source: Region, mark: number, reading: Reading): Found {
  const { text, at } = readCurrent(source, mark, reading);
  // A price that has replaced the marked one is in its place.
  const marked = { page: at.page, from: mark, to: Math.max(at.to, mark + 1) };
  return text ? { ...textOf(text), sightings: [{ at: marked, text }] } : NOTHING;
}

/** Reads what chains mark, each mark once: many chains lead to few tokens. */
function readerOf(reading: Reading & Source): (chain: Chain, region: Region) => Found {
  const texts = new Map<Region, Map<number, Found>>();
  return (chain, region) => {
    const source = sourceIn(region, reading);
    const mark = locate(chain, source);
    const known = texts.get(region) ?? new Map<number, Found>();
    const value = known.get(mark) ?? (mark < 0 ? NOTHING : foundAt(source, mark, reading));
    texts.set(region, known.set(mark, value));
    return value;
  };
}

function labelOf(sample: Sample, examples: readonly Example[]): string | undefined {
  const labels = examples.map(({ region, spots: [spot] }) => {
    if (spot.attribute || spot.source) return undefined;
    const { page } = region;
    // What stands over a headline is its section, which another page has another of.
    if (page.ancestors(spot.first).some((up) => page.tokens.name(up) === 'h1') && region === page.whole)
      return undefined;
    const caption = captionOf(sample, page, spot.first);
    if (caption >= 0) return page.tokens.text(caption);
    const start = holdersOf(region, spot).at(-1) ?? spot.first;
    const before = textBeforeIn(region, start);
    if (before >= 0 && sample.labelsRow(page, before)) return page.tokens.text(before);
    const at = sample.labelBefore(region, spot.first);
    return at >= 0 && sample.names(page, at, spot.first) ? page.tokens.text(at) : undefined;
  });
  const stem = prevailing(
    labels.map((label) => label && labelStem(label)),
    0.75,
  );
  return labels.find((label) => label && labelStem(label) === stem);
}

/** Whether a chain tests for the very value that it is to read from an attribute, as `p.Four` does for four stars. */
function restsOnValue({ landmarks }: Chain, page: ParsedPage, spot: Spot): boolean {
  if (!spot.attribute) return false;
  const value = spotText(page, spot);
  return landmarks[landmarks.length - 1].some(({ classes, attributes }) =>
    spot.attribute === 'class'
      ? classes?.some((name) => name.includes(value))
      : attributes?.some(([name]) => name === spot.attribute),
  );
}

/** Rules that cut one text in one way are one guess, however they reach that text. A page's title and its metadata are one text. */
function cutLeantOn({ page }: Region, spot: Spot, spots: readonly Spot[], readingKey: string): string | undefined {
  const { part } = spot;
  if (!part) return undefined;
  if (isInHead(page, spot.first) && spots.length > 1) return JSON.stringify(part);
  return (part.after || part.before) && spots.some((other) => !other.part) ? readingKey : undefined;
}

/** A committee that finds the examples' values, or no rules if nothing leads to them. */
export function learnValue(sample: Sample, training: TrainingSet): Pick<ValueField, 'rules' | 'label'> {
  const { examples, lacking, certain } = training;
  const wanted = examples.map(({ region, spots }) =>
    spots.map((spot) => textOf(spotText(sourceIn(region, spot).page, spot))),
  );
  const unlabelled = new Unlabelled(
    sample,
    training,
    wanted.map(([{ text }]) => text),
  );
  const tried = new Set<string>();
  // With a person's examples, a weak rule may be the only one for some of them.
  const bar = certain ? undefined : new Threshold();
  const candidates: Contender[] = [];

  for (const { region, spots } of spread(examples, certain ? SEEDS.given : SEEDS.aligned)) {
    for (const spot of spots) {
      const [within, source] = [sample.embedded(spot.source), sourceIn(region, spot)];
      for (const { mark, reading, merit } of waysToValue(source, spot)) {
        const textIn = readerOf(reading);
        // A rule that named the strike would be taken to mean what is struck out.
        const striker = reading.struck || spot.source ? -1 : struckAround(source.page.tokens, mark);
        const strike =
          striker < 0 || !/^\D{0,4}\d/.test(spotText(source.page, spot))
            ? undefined
            : strikeOf(source.page.tokens, striker);
        const readingKey = JSON.stringify(reading);
        const familyOf = (family: string) => (spot.source ? spot.source + family : family);
        const isWanted = (family: string, prior: number) => bar?.admits(familyOf(family), merit * prior) ?? true;
        for (const lead of leadsToSection(source, spot, mark) ?? leadsTo(within, source, mark, isWanted)) {
          if (!isWanted(lead.family, lead.prior) || restsOnValue(lead.chain, source.page, spot)) continue;
          const isByFolder = testsFolder(lead.chain.landmarks[lead.chain.landmarks.length - 1]);
          if (isByFolder && (!certain || unlabelled.count === 0)) continue;
          if (strike && marksByName(lead.chain, strike)) continue;
          const family = familyOf(lead.family);
          const key = chainKey(lead.chain) + readingKey;
          if (tried.has(key)) continue;
          tried.add(key);
          const right = new Set<number>();
          let [credit, faults] = [0, 0];
          let hopeless = false;
          for (const [nth, example] of examples.entries()) {
            const { text, key: found } = textIn(lead.chain, example.region);
            if (wanted[nth].some((each) => each.key === found)) {
              right.add(nth);
              credit += wanted[nth][0].text === text ? 1 : INEXACT;
            } else {
              faults += text ? WRONG : 1;
              const untried = examples.length - nth - 1;
              hopeless = !isWanted(
                lead.family,
                lead.prior * ((credit + untried) / (right.size + untried + faults)) + ROUNDING,
              );
              if (hopeless) break;
            }
          }
          if (hopeless) continue;
          for (const where of lacking) {
            const { text } = textIn(lead.chain, where);
            if (text && (certain || !sample.ofRecords || !BLANK.test(text))) faults += certain ? WRONG : UNEXPECTED;
          }
          const showing = unlabelled.try((where) => textIn(lead.chain, where).sightings);
          // The links of one field may lead into several folders, as the results of a search do.
          if (isByFolder && (faults > 0 || showing.holds.size < unlabelled.count)) continue;
          const record = (credit / (right.size + faults)) * showing.factor;
          const weight = merit * priorOf(lead, within.regions) * record;
          bar?.raise(family, weight);
          candidates.push({
            rule: () => ({ find: printChain(lead.chain), ...reading }),
            family,
            leansOn: certain ? cutLeantOn(source, spot, spots, readingKey) : undefined,
            weight,
            right,
            showing,
            place: `${spot.source} ${spot.first}`,
            isPlain: !spot.part && !spot.attribute && !spot.source && !isInHead(source.page, spot.first),
          });
        }
      }
    }
  }
  const label = labelOf(sample, examples);
  const committee = {
    ...(label !== undefined && { label }),
    rules: committeeOf(besideBest(withOneMeaning(candidates, examples.length)), examples.length, certain),
  };
  const regions = examples.map(({ region }) => region);
  const rival = certain && unlabelled.count > 0 ? rivalOf(committee, candidates, regions) : undefined;
  return rival ? { ...committee, rules: [...committee.rules, rival] } : committee;
}
