export interface Link {
  /** Normalised. */
  readonly url: string;
  /** The page on which the link was first found. */
  readonly referrer: string;
}

/** Every URL that a crawl has met, and those still to be requested, oldest first. */
export class Frontier {
  readonly #maxUrls: number;
  readonly #seen = new Set<string>();
  /** A queue made of two stacks, because `shift` takes linear time on a long array. */
  #incoming: Link[] = [];
  #outgoing: Link[] = [];

  constructor(maxUrls: number) {
    this.#maxUrls = maxUrls;
  }

  get queued(): number {
    return this.#incoming.length + this.#outgoing.length;
  }

  has(url: string): boolean {
    return this.#seen.has(url);
  }

  /** Records that a URL is accounted for. Returns false when there is no room for it. */
  remember(url: string): boolean {
    if (this.#seen.size >= this.#maxUrls) return false;
    this.#seen.add(url);
    return true;
  }

  push(link: Link): void {
    this.#incoming.push(link);
  }

  take(): Link | undefined {
    if (this.#outgoing.length === 0) {
      this.#outgoing = this.#incoming.reverse();
      this.#incoming = [];
    }
    return this.#outgoing.pop();
  }
}
