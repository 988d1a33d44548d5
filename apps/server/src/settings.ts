/** What the HTTP server and the MCP server both take. */
export interface WorkOptions {
  /** The content database. */
  readonly db: string;
  /** Of the program that runs it. */
  readonly version: string;
  /** The built `worker.ts`. */
  readonly workerUrl: URL;
  /** Whether a request may name a loopback, private or link-local address to fetch. */
  readonly allowPrivate?: boolean;
  /** Whether a scrape may run a site's scripts in Chromium. */
  readonly allowRender?: boolean;
  /** For the work of one request, and for one job. */
  readonly timeLimitMs: number;
  readonly jobTimeLimitMs: number;
  /** Scrapes that run at once, and the most that one may read. */
  readonly concurrentJobs: number;
  readonly maxJobPages: number;
  readonly maxBytes: number;
  readonly maxDepth: number;
}

export interface ServerOptions extends WorkOptions {
  readonly host: string;
  /** 0 takes any that is free. */
  readonly port: number;
  /** Needed to listen on anything but loopback. */
  readonly token?: string;
  /** Names besides its own that the server may be reached by, such as that of a proxy. */
  readonly allowedHosts?: readonly string[];
  /** The folder of the built studio. */
  readonly studioUrl: URL;
  readonly maxBodyBytes: number;
  /** Jobs that are running or waiting. */
  readonly maxJobs: number;
  /** For one client in a minute: all requests, and those that learn, extract, export or change something. */
  readonly rateLimit: number;
  readonly workRateLimit: number;
  readonly logLevel: string;
}
