import { type Fingerprint, partsOf, readPath, TRAITS, type Trait } from './fingerprint.js';
import type { Zone } from './outline.js';

/** Each comparison reads all of a group's traits, so their number must not grow with the group. */
const MAX_VARIANTS = 64;

/** What the pages of a group hold at one path. */
export interface PathTally {
  pages: number;
  weight: number;
  /** The pages that have several elements there. */
  repeats: number;
  zone: Zone;
  /** The likeliest majority text, and by how many pages it leads all others together (Boyer and Moore's vote). */
  text: number;
  lead: number;
}

/** How many pages have each hash. */
export type Tally = Map<number, number>;

const tallyOf = (hashes: Iterable<number>): Tally => new Map(Array.from(hashes, (hash) => [hash, 1]));

/** The sum of a group's fingerprints. */
export class Profile {
  readonly pages: number[];
  readonly paths: Map<number, PathTally> = new Map();
  readonly traits: Record<Trait | 'linkers', Tally>;
  /** How many pages another links to from outside its menus. */
  linked: number;

  constructor(page: number, fingerprint: Fingerprint, linkers: ReadonlySet<number> = new Set()) {
    const { paths, ...parts } = partsOf(fingerprint);
    this.pages = [page];
    this.linked = Number(linkers.size > 0);
    this.traits = { linkers: tallyOf(linkers) } as Profile['traits'];
    for (const trait of TRAITS) this.traits[trait] = tallyOf(parts[trait]);
    for (let at = 0; at < paths.length; at += 2) {
      const { text, zone, repeats, weight } = readPath(paths[at + 1]);
      this.paths.set(paths[at], { pages: 1, weight, repeats, zone, text, lead: 1 });
    }
  }

  /** Takes over the pages of `other`, which must not be used afterwards. */
  absorb(other: Profile): void {
    for (const page of other.pages) this.pages.push(page);
    this.linked += other.linked;
    for (const trait of [...TRAITS, 'linkers'] as const) {
      const sums = this.traits[trait];
      for (const [key, count] of other.traits[trait])
        if (sums.size < MAX_VARIANTS || sums.has(key)) sums.set(key, (sums.get(key) ?? 0) + count);
    }
    for (const [path, theirs] of other.paths) {
      const ours = this.paths.get(path);
      if (!ours) {
        this.paths.set(path, theirs);
        continue;
      }
      ours.pages += theirs.pages;
      ours.weight += theirs.weight;
      ours.repeats += theirs.repeats;
      ours.zone = Math.max(ours.zone, theirs.zone) as Zone;
      ours.lead += ours.text === theirs.text ? theirs.lead : -theirs.lead;
      if (ours.lead < 0) {
        ours.lead = -ours.lead;
        ours.text = theirs.text;
      }
    }
  }
}
