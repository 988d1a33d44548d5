/** A page as an archive holds it. */
export interface ArchivedPage {
  readonly url: string;
  /** Without any transfer or content encoding. */
  readonly content: Uint8Array;
  readonly contentType?: string;
  /** When it was fetched, in ISO 8601. */
  readonly fetchedAt?: string;
  readonly etag?: string;
  readonly lastModified?: string;
}
