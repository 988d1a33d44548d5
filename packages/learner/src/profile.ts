import { type Fingerprint, readFingerprint } from './fingerprint.js';

/** Each comparison reads all of a group's headings and hosts, so their number must not grow with the group. */
const MAX_VARIANTS = 16;

/** What the pages of a group hold at one path. */
export interface PathTally {
  pages: number;
  weight: number;
  /** The likeliest majority text, and by how many pages it leads all others together (Boyer and Moore's vote). */
  text: number;
  lead: number;
}

/** The sum of a group's fingerprints. */
export class Profile {
  readonly pages: number[];
  readonly paths: Map<number, PathTally> = new Map();
  /** How many pages have their main heading at each path. */
  readonly headings: Map<number, number> = new Map();
  /** How many pages declare each host. */
  readonly hosts: Map<number, number> = new Map();
  /** How many pages load each asset. */
  readonly assets: Map<number, number> = new Map();
  /** The sums over `paths` and over `assets`. */
  weight = 0;
  assetCount = 0;

  constructor(page: number, fingerprint: Fingerprint) {
    const { heading, host, assets, paths } = readFingerprint(fingerprint);
    this.pages = [page];
    if (heading !== 0) this.headings.set(heading, 1);
    if (host !== 0) this.hosts.set(host, 1);
    for (const asset of assets) this.assets.set(asset, 1);
    this.assetCount = assets.length;
    for (const { path, text, weight } of paths) {
      this.paths.set(path, { pages: 1, weight, text, lead: 1 });
      this.weight += weight;
    }
  }

  /** Takes over the pages of `other`, which must not be used afterwards. */
  absorb(other: Profile): void {
    for (const page of other.pages) this.pages.push(page);
    addCounts(this.headings, other.headings, MAX_VARIANTS);
    addCounts(this.hosts, other.hosts, MAX_VARIANTS);
    addCounts(this.assets, other.assets, Infinity);
    this.weight += other.weight;
    this.assetCount += other.assetCount;
    for (const [path, theirs] of other.paths) {
      const ours = this.paths.get(path);
      if (!ours) {
        this.paths.set(path, theirs);
        continue;
      }
      ours.pages += theirs.pages;
      ours.weight += theirs.weight;
      ours.lead += ours.text === theirs.text ? theirs.lead : -theirs.lead;
      if (ours.lead < 0) {
        ours.lead = -ours.lead;
        ours.text = theirs.text;
      }
    }
  }
}

function addCounts(sums: Map<number, number>, counts: ReadonlyMap<number, number>, maxKeys: number): void {
  for (const [key, count] of counts) {
    if (sums.size < maxKeys || sums.has(key)) sums.set(key, (sums.get(key) ?? 0) + count);
  }
}
