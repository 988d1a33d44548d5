// What passes between the pool and a worker. Bodies go serialized, since tinypool clones each message twice on its way.
import type { PageKey } from '@ternary/store/internal';

export type Order =
  /** The task for all later orders. */
  | { readonly task: string; readonly setup: Uint8Array }
  /** Answered by an `Outcome` for each. */
  | { readonly inputs: Uint8Array };

export type Outcome<Output> = { readonly output: Output } | { readonly fault: string };

/** An item as it is offered through the database, where its page is already. */
export interface Offer {
  readonly input: unknown;
  readonly key: PageKey | undefined;
}
