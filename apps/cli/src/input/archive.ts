import { type Arrival, archivedPages } from '@ternary/pipeline';

/** The pages of a WARC file, and those that were lost. Captures of anything else are passed over. */
export async function* pagesOfArchive(path: string, maxBytes: number): AsyncGenerator<Arrival> {
  for await (const each of archivedPages(path, { maxBytes })) if (each.type !== 'skipped') yield each;
}
