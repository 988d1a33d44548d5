// From whatever went wrong to what a client is told.
import { flagNamer, PAGE_LIMIT_FLAGS } from './flag-names.js';

/** An error that is meant for the client. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.status = status;
    this.code = code;
  }
}

/** Known by name, so that the process which answers requests loads none of these packages. */
const STATUS_BY_ERROR: Readonly<Record<string, number>> = {
  PipelineError: 422,
  WrapperError: 422,
  TokenizerError: 422,
  LearnerError: 422,
  ExpressionError: 422,
  AutomataError: 422,
  ValuesError: 422,
  ExportError: 422,
  SearchError: 400,
  CrawlerError: 502,
  BrowserError: 503,
  StoreError: 503,
};

const STATUS_BY_CODE: Readonly<Record<string, number>> = {
  busy: 409,
  'unfinished-run': 409,
  'nothing-to-repair': 409,
  'private-address': 403,
  'disk-full': 507,
  'damaged-index': 500,
};

export const withFlagNames: (message: string) => string = flagNamer(PAGE_LIMIT_FLAGS);

export function privateAddressMessage(host: string): string {
  return `${host} is not a public address. To fetch from it, start the server with --allow-private.`;
}

function isPrivateAddress(error: unknown): boolean {
  return error instanceof Error && ((error as Refusal).code === 'private-address' || isPrivateAddress(error.cause));
}

/** A fault of ours says nothing of itself to the client. It stays the `cause`, for the log. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof Error && Object.hasOwn(STATUS_BY_ERROR, error.name)) {
    const code = isPrivateAddress(error) ? 'private-address' : (error as Refusal).code;
    return new Refusal(STATUS_BY_CODE[code] ?? STATUS_BY_ERROR[error.name], code, withFlagNames(error.message));
  }
  return new Refusal(500, 'internal', "This is a fault in Ternary. The server's log has its cause.", { cause: error });
}

export function notFound(message: string): Refusal {
  return new Refusal(404, 'not-found', message);
}
