// How an index is stored. It is a manifest and some segments, each of which is written once and never changed:
//
//   manifest              JSON: the Manifest below
//   SEGMENT/head          JSON: the Head below
//   SEGMENT/ids           JSON: each document's id
//   SEGMENT/sizes         four numbers a document: those of Sizes below
//   SEGMENT/terms/N       a block of the sorted terms, each with its postings (dictionary.ts)
//   SEGMENT/documents/N   a block of documents, as lines of JSON
//   SEGMENT/columns/N     JSON: the Column of one field or tag
//   SEGMENT/deleted/V     a byte for each document, 1 if it is deleted; V names the version
//   SEGMENT/ranks/V       JSON: each document's link rank
//
// A term's postings are: their count; for each document the gap from the one before, twice the number of occurrences
// plus 1 if some are in the title, and then how many those are; and last, every document's gaps between positions.
import type { Quantity } from '../document.js';
import { SearchError } from '../errors.js';
import type { BlobReader } from '../storage.js';
import { decodeJson } from './bytes.js';

export const VERSION = 1;
export const MANIFEST = 'manifest';
/** It ends each document of a block. */
export const LINE_FEED = 10;

export interface SegmentEntry {
  /** Never used twice, not even by a write that failed, since readers keep blobs by name. */
  readonly name: string;
  readonly documents: number;
  readonly live: number;
  readonly occurrences: number;
  /** The current versions of these two, if there are any. */
  readonly deleted?: string;
  readonly ranks?: string;
}

export interface Manifest {
  readonly version: number;
  /** Another one after every write. */
  readonly stamp: string;
  readonly segments: readonly SegmentEntry[];
}

export interface Head {
  /** The first term of each block of terms, and the first document of each block of documents. */
  readonly firstTerms: readonly string[];
  readonly firstDocuments: readonly number[];
  /** The name of each column, and those of them that are tags. */
  readonly columns: readonly string[];
  readonly tags: readonly string[];
  /** For each column that has quantities, their units. */
  readonly units?: readonly (readonly [column: string, units: readonly string[]])[];
  /** Whether some documents have a parent, headings, or a title with initials. */
  readonly hasRows?: boolean;
  readonly hasHeadings?: boolean;
  readonly hasInitials?: boolean;
  /** How many documents are in each language. */
  readonly languages: Readonly<Record<string, number>>;
}

export interface Sizes {
  /** Without stop words. The first includes the second. */
  readonly lengths: Int32Array;
  readonly titleLengths: Int32Array;
  /** The first position after the title. */
  readonly titleEnds: Int32Array;
  /** Of the id. It orders equal scores, whatever the order in which the documents were added. */
  readonly hashes: Int32Array;
}

/** One entry for each value, in the order of their documents. */
export interface Column {
  readonly documents: number[];
  readonly texts: string[];
  readonly values: (number | string | null)[];
  /** By entry, if any is a measure. */
  quantities?: (Quantity | null)[];
}

/** The column of the documents' subjects. No query can name it. */
export const SUBJECTS = '\0subjects';

/** A longer value is prose, which nobody counts in a facet or sorts by more than its start. */
export const MAX_COLUMN_TEXT = 100;

/** Positions are left out between two passages, so that neither a phrase nor a pair of words spans them. */
export const PASSAGE_GAP = 8;

/** One dictionary holds terms of several kinds, told apart by their first character. None has a line break. */
export const term = {
  stem: (stem: string): string => `s${stem}`,
  /** A word as it was written, for prefixes and spelling. It has a count, and no postings. */
  word: (word: string): string => `w${word}`,
  /** All words of a title. */
  title: (words: readonly string[]): string => `t${words.join(' ')}`,
  /** Its positions are in pairs: where each value of the field starts, and where it has ended. */
  field: (name: string): string => `f${JSON.stringify(name)}`,
  /** Its positions are in such pairs too, one for each heading. */
  headings: 'h',
  /** The words of a chunk that has a dash before it, as `-Fc` has. */
  option: (words: readonly string[]): string => `o${words.join(' ')}`,
  /** What some words of a title start with. */
  initials: (letters: string): string => `a${letters}`,
  /** All documents that have a parent, and those that have this one. */
  rows: 'r',
  parent: (id: string): string => `p${JSON.stringify(id)}`,
  id: (id: string): string => `i${JSON.stringify(id)}`,
};

export function uniqueName(): string {
  return crypto.randomUUID().replaceAll('-', '').slice(-15);
}

export async function readManifest(blobs: BlobReader): Promise<Manifest> {
  const bytes = await blobs.get(MANIFEST);
  const manifest = bytes ? decodeJson<Manifest>(bytes) : { version: VERSION, stamp: '', segments: [] };
  if (manifest.version <= VERSION) return manifest;
  const cause = `The search index has version ${manifest.version}, and this Ternary reads up to ${VERSION}`;
  throw new SearchError('newer-index', `${cause}. Upgrade Ternary.`);
}
