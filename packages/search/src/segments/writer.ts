// One write to an index: new segments, deletions and merges, and then the manifest that makes them count.
import type { SearchDocument } from '../document.js';
import type { BlobWriter } from '../storage.js';
import { SegmentBuilder } from './builder.js';
import { ByteReader, encodeJson } from './bytes.js';
import { BlobCache } from './cache.js';
import { MANIFEST, readManifest, type SegmentEntry, term, uniqueName, VERSION } from './format.js';
import { Segment } from './segment.js';

/**
 * A segment is built in memory, at about 30 bytes an occurrence, so these bound the memory of a write. Each one has
 * a dictionary of its own, which favours large ones for a bulk load. A merge can come with any small update, and gets less.
 */
const MAX_OCCURRENCES = { added: 2_000_000, merged: 1_000_000 };
/** So many segments of about one size become one. A document is thus analysed again once for each power of this. */
const MERGE_FACTOR = 8;
/** A write reads blocks in order, so it has little to gain from keeping them. */
const CACHE_BYTES = 1 << 20;

const liveSizeOf = ({ occurrences, live, documents }: SegmentEntry) => (occurrences * live) / documents;

/** Segments to be written again as one: any that is mostly deleted, or enough small ones of a size. */
function toMerge(entries: readonly SegmentEntry[]): SegmentEntry[] {
  const hollow = entries.filter(({ live, documents }) => live * 2 < documents);
  if (hollow.length > 0) return hollow;
  const tiers = new Map<number, SegmentEntry[]>();
  for (const entry of entries.filter((each) => liveSizeOf(each) < MAX_OCCURRENCES.merged / 2)) {
    const tier = Math.floor(Math.log(liveSizeOf(entry)) / Math.log(MERGE_FACTOR));
    tiers.set(tier, [...(tiers.get(tier) ?? []), entry]);
  }
  return [...tiers.values()].find(({ length }) => length >= MERGE_FACTOR) ?? [];
}

export class IndexWriter {
  readonly #blobs: BlobWriter;
  readonly #cache: BlobCache;
  #entries: SegmentEntry[];
  #builder = new SegmentBuilder();

  private constructor(blobs: BlobWriter, entries: readonly SegmentEntry[]) {
    this.#blobs = blobs;
    this.#cache = new BlobCache(blobs, CACHE_BYTES);
    this.#entries = [...entries];
  }

  static async open(blobs: BlobWriter): Promise<IndexWriter> {
    return new IndexWriter(blobs, (await readManifest(blobs)).segments);
  }

  async add(document: SearchDocument): Promise<void> {
    this.#builder.add(document);
    if (this.#builder.occurrences >= MAX_OCCURRENCES.added) await this.#flush();
  }

  /** Returns how many documents went. */
  async remove(ids: readonly string[], { withRows }: { withRows: boolean }): Promise<number> {
    const wanted = new Set(ids);
    let [terms, parents]: (string[] | undefined)[] = [];
    let removed = 0;
    for (const [nth, entry] of wanted.size > 0 ? this.#entries.entries() : []) {
      const segment = await Segment.open(entry, this.#cache);
      const numbers: number[] = [];
      // For many ids, one look at all that the segment has is quicker than a search for each.
      if (wanted.size * 16 > entry.documents) {
        for (const [number, id] of (await segment.ids()).entries()) if (wanted.has(id)) numbers.push(number);
      } else {
        terms ??= [...wanted].map(term.id).sort();
        for (const name of terms) addDocuments(numbers, await segment.payloadOf(name));
      }
      if (withRows && segment.head.hasRows) {
        parents ??= [...wanted].map(term.parent).sort();
        for (const name of parents) addDocuments(numbers, await segment.payloadOf(name));
      }
      this.#entries[nth] = await this.#delete(segment, numbers);
      removed += entry.live - this.#entries[nth].live;
    }
    return removed;
  }

  /** Gives each document the rank that `rankOf` has for its id, if it has one. */
  async setRanks(rankOf: (id: string) => number | undefined): Promise<void> {
    await this.#flush();
    for (const [nth, entry] of this.#entries.entries()) {
      const segment = await Segment.open(entry, this.#cache);
      const earlier = await segment.ranks();
      const ranks = (await segment.ids()).map((id, number) => Number((rankOf(id) ?? earlier[number]).toPrecision(6)));
      if (ranks.every((rank, number) => rank === earlier[number])) continue;
      this.#entries[nth] = { ...entry, ranks: await this.#replace(entry, 'ranks', encodeJson(ranks)) };
    }
  }

  async commit(): Promise<void> {
    await this.#flush();
    for (let merged = toMerge(this.#entries); merged.length > 0; merged = toMerge(this.#entries))
      await this.#merge(merged);
    await this.#blobs.put(MANIFEST, encodeJson({ version: VERSION, stamp: uniqueName(), segments: this.#entries }));
  }

  async #replace({ name }: SegmentEntry, kind: 'ranks' | 'deleted', data: Uint8Array): Promise<string> {
    const version = uniqueName();
    await this.#blobs.delete(`${name}/${kind}/`);
    await this.#blobs.put(`${name}/${kind}/${version}`, data, true);
    return version;
  }

  async #delete(segment: Segment, numbers: readonly number[]): Promise<SegmentEntry> {
    const { entry } = segment;
    const deleted = numbers.length > 0 ? await segment.deleted() : new Uint8Array();
    const fresh = [...new Set(numbers)].filter((number) => !deleted[number]);
    if (fresh.length === 0) return entry;
    for (const number of fresh) deleted[number] = 1;
    return { ...entry, live: entry.live - fresh.length, deleted: await this.#replace(entry, 'deleted', deleted) };
  }

  /** Of the documents that share an id, the last one added stays. */
  async #flush(): Promise<void> {
    const builder = this.#builder;
    const { ids } = builder;
    if (ids.length === 0) return;
    this.#builder = new SegmentBuilder();
    await this.remove(ids, { withRows: false });
    const last = new Map(ids.map((id, number) => [id, number]));
    const superseded = [...ids.keys()].filter((number) => last.get(ids[number]) !== number);
    this.#entries.push(
      await this.#delete(await Segment.open(await builder.write(this.#blobs), this.#cache), superseded),
    );
  }

  /** The stored documents are analysed again. That is slower than joining postings, and leaves no trace of deleted ones. */
  async #merge(merged: readonly SegmentEntry[]): Promise<void> {
    this.#entries = this.#entries.filter((entry) => !merged.includes(entry));
    for (const entry of merged) {
      const segment = await Segment.open(entry, this.#cache);
      const [deleted, ranks] = [await segment.deleted(), await segment.ranks()];
      for (let number = 0; number < entry.documents; number++) {
        if (!deleted[number]) this.#builder.add(await segment.document(number), ranks[number]);
        if (this.#builder.occurrences >= MAX_OCCURRENCES.merged) await this.#flush();
      }
      await this.#blobs.delete(`${entry.name}/`);
    }
    await this.#flush();
  }
}

function addDocuments(numbers: number[], payload: Uint8Array | undefined): void {
  if (!payload) return;
  const reader = new ByteReader(payload);
  for (let [left, document] = [reader.number(), 0]; left > 0; left--) {
    document += reader.number();
    if (reader.number() & 1) reader.number();
    numbers.push(document);
  }
}
