import type { ProcessOptions } from '@ternary/pipeline/internal';

/** What the HTTP server and the MCP server both take. */
export interface WorkOptions extends ProcessOptions {
  /** Of the program that runs it. */
  readonly version: string;
  readonly timeLimitMs: number;
  readonly jobTimeLimitMs: number;
  readonly maxJobPages: number;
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
  /** For one client in a minute: all requests, and those that learn, extract, export or change something. */
  readonly rateLimit: number;
  readonly workRateLimit: number;
  readonly logLevel: string;
}
