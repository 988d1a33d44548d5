export class ClusterError extends Error {
  override readonly name = 'ClusterError';
  /** `not-distributable`, `other-order`, `cancelled`, `queue-failed`, or the code of the error that ended a scrape. */
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** An error as it travels between processes. */
export interface Failure {
  readonly code: string;
  readonly message: string;
}

const EXPECTED = /^(Cluster|Pipeline|Store|Search|Wrapper|Crawler|Tokenizer|Learner)Error$/;

export function failureOf(error: unknown): Failure {
  const { name, code, message } = error as ClusterError;
  if (EXPECTED.test(name)) return { code, message };
  return { code: 'internal', message: `A worker failed: ${message}\nThis is a fault in Ternary.` };
}

/** Whether the database was at fault, so that the same work may succeed later. */
export function isPassing(error: unknown): boolean {
  const { code } = error as ClusterError;
  return code === 'unreachable' || code === 'queue-failed';
}
