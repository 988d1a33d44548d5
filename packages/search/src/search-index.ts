import { checked, type SearchDocument } from './document.js';
import { SearchError } from './errors.js';
import { checkOptions, type SearchOptions } from './query/options.js';
import { type SearchResult, search } from './query/search.js';
import { BlobCache, MissingBlob } from './segments/cache.js';
import { readManifest, term } from './segments/format.js';
import { Snapshot } from './segments/snapshot.js';
import { IndexWriter } from './segments/writer.js';
import { type IndexStorage, memoryStorage } from './storage.js';

/** The blocks of some thousand recent queries. Decoded, they take up to three times as much. */
const CACHE_BYTES = 16 * 2 ** 20;

export interface IndexChanges {
  /** Ids. They and their rows are removed before anything is added. */
  readonly remove?: Iterable<string>;
  /** Each replaces any document that has its id. They may be more than fit in memory. */
  readonly add?: Iterable<SearchDocument> | AsyncIterable<SearchDocument>;
  /** Gives the documents their link ranks, with 1 for an average page; undefined leaves one as it is. */
  readonly rankOf?: (id: string) => number | undefined;
}

/** A full-text index. Any number of them, in any number of processes, can share one storage. */
export class SearchIndex {
  readonly #storage: IndexStorage;
  readonly #cache: BlobCache;
  #opened: { stamp: string; snapshot: Promise<Snapshot> } | undefined;

  constructor(storage: IndexStorage = memoryStorage()) {
    this.#storage = storage;
    this.#cache = new BlobCache(storage, CACHE_BYTES);
  }

  /** Makes all of the changes or none. Many in one call are far quicker than one a call. */
  update({ remove = [], add = [], rankOf }: IndexChanges): Promise<{ added: number; removed: number }> {
    return this.#storage.write(async (blobs) => {
      const writer = await IndexWriter.open(blobs);
      const removed = await writer.remove([...remove], { withRows: true });
      let added = 0;
      for await (const document of add) {
        await writer.add(checked(document));
        added++;
      }
      if (rankOf) await writer.setRanks(rankOf);
      await writer.commit();
      return { added, removed };
    });
  }

  async search(query: string, options: SearchOptions = {}): Promise<SearchResult> {
    checkOptions(query, options);
    return this.#read((snapshot) => search(snapshot, query, options));
  }

  get(id: string): Promise<SearchDocument | undefined> {
    return this.#read(async (snapshot) => {
      const [number] = (await snapshot.postings(term.id(id))).documents;
      return number === undefined ? undefined : snapshot.document(number);
    });
  }

  /** How many documents it has. */
  async count(): Promise<number> {
    return (await readManifest(this.#storage)).segments.reduce((sum, { live }) => sum + live, 0);
  }

  /** Starts again whenever a write has taken away something that it needs. */
  async #read<T>(work: (snapshot: Snapshot) => Promise<T>): Promise<T> {
    for (let failedAt: string | undefined; ; ) {
      const manifest = await readManifest(this.#storage);
      if (manifest.stamp === failedAt)
        throw new SearchError(
          'damaged-index',
          'A part of the search index is missing. Index the documents again, in a new place.',
        );
      if (this.#opened?.stamp !== manifest.stamp)
        this.#opened = { stamp: manifest.stamp, snapshot: Snapshot.open(manifest, this.#cache) };
      try {
        return await work(await this.#opened.snapshot);
      } catch (error) {
        if (!(error instanceof SearchError)) this.#opened = undefined;
        if (!(error instanceof MissingBlob)) throw error;
        failedAt = manifest.stamp;
      }
    }
  }
}
