// What all tools have in common: an answer of bounded size, and a failure that the agent can read.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult, ToolAnnotations } from '@modelcontextprotocol/sdk/types.js';
import type { Processes, Report } from '@ternary/pipeline/internal';
import * as z from 'zod';
import { refusalFor } from '../refusal.js';
import { Parts } from './parts.js';
import { countWithin, type Keep, shortened, sizeOf } from './shorten.js';

/** An agent pays for every word. It can ask for more. */
const MAX_ANSWER_BYTES = 8000;
const LEAST_ANSWER_BYTES = 2000;

const LEFT_OUT =
  'Each mark such as "… [9 more items in part 1.2]" stands for what had no room. `more` gives that part.';
/** For `leftOut` and `nextOffset`. */
const NOTE_BYTES = sizeOf({ leftOut: LEFT_OUT, nextOffset: 2 ** 31 });
const MARK = /… \[\d+ more \w+ in part \d+\.\d+\]/;

export const READS: ToolAnnotations = { readOnlyHint: true, openWorldHint: false };
export const FETCHES: ToolAnnotations = { readOnlyHint: true, openWorldHint: true };
export const CHANGES: ToolAnnotations = { destructiveHint: false, openWorldHint: false };
export const REACHES_OUT: ToolAnnotations = { destructiveHint: false, openWorldHint: true };
export const DESTROYS: ToolAnnotations = { destructiveHint: true, openWorldHint: false };

export interface Call {
  readonly signal: AbortSignal;
  /** The bytes that the answer may have. */
  readonly room: number;
  keep: Keep;
  onReport(report: Report): void;
}

type Request<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

export interface Tool<Shape extends z.ZodRawShape> {
  readonly title: string;
  /** It is published as the tool's reference. */
  readonly description: string;
  readonly annotations: ToolAnnotations;
  readonly input: Shape;
  /** For a tool that takes `offset` and `limit`: the list of its answer that they are about, and the most items that it has unasked. */
  readonly paged?: readonly [list: string, limit: number];
  /** Whether the request asks for something that is of no use in parts. */
  wantsWhole?(request: Request<Shape>): boolean;
  run(request: Request<Shape> & { offset: number; limit: number }, call: Call): Promise<object>;
}

const maxAnswerBytes = z
  .int()
  .min(LEAST_ANSWER_BYTES)
  .optional()
  .describe(`The most bytes of JSON in the answer. Default: ${MAX_ANSWER_BYTES}.`);

function stretchOf([list, limit]: readonly [string, number]) {
  const whole = 'With a limit you get that many, uncut, unless you give maxAnswerBytes too.';
  return {
    offset: z.int32().min(0).optional().describe(`How many ${list} to skip. An answer's nextOffset goes on after it.`),
    limit: z.int().min(0).max(1000).optional().describe(`Default: as many ${list} as fit, up to ${limit}. ${whole}`),
  };
}

/** With as many whole items of its list as fit, but one at least, and with where the next one is. */
function pageOf(answer: Record<string, unknown>, list: string, offset: number, room: number): object {
  const items = answer[list] as unknown[];
  const own = Math.max(room / 2, room - sizeOf({ ...answer, [list]: [] }));
  const shown = items.slice(0, Math.max(1, countWithin(items, own)));
  const nextOffset = offset + shown.length;
  return { ...answer, [list]: shown, ...(shown.length > 0 && nextOffset < Number(answer.total) && { nextOffset }) };
}

function failureOf(error: unknown, keep: Keep, room: number): CallToolResult {
  const { status, code, message, option, cause } = refusalFor(error);
  if (status === 500 && (cause as Error)?.name !== 'AbortError') console.error(cause);
  const text = `${code}: ${shortened(message, room, keep)}${option ? ` (option: ${option})` : ''}`;
  return { isError: true, content: [{ type: 'text', text }] };
}

/** The tools of one connection, and their calls that are under way. */
export class Tools {
  readonly processes: Processes;
  readonly #server: McpServer;
  readonly #parts = new Parts();
  readonly #open = new Set<Promise<unknown>>();

  constructor(server: McpServer, processes: Processes) {
    this.#server = server;
    this.processes = processes;
    this.add('more', {
      title: 'Get what an answer left out',
      description:
        'Gives what an earlier answer had no room for. Where a text, a list or an object is cut, it ends with a mark ' +
        'such as "… [9 more items in part 1.2]". Give that part, and `rest` is what comes after the cut. It may end ' +
        'with a mark itself. Nothing is fetched or done again. The parts of the last 100 answers that had any are kept.',
      annotations: READS,
      input: { part: z.string().describe('What the mark names, such as "1.2".') },
      run: async ({ part }, call) => {
        const [rest, keep] = this.#parts.open(part);
        call.keep = keep;
        return { rest };
      },
    });
  }

  /** An argument that the tool does not have is refused, since a slip in its name would pass unseen. */
  add<Shape extends z.ZodRawShape>(name: string, tool: Tool<Shape>): void {
    const { title, description, annotations, input, paged } = tool;
    const inputSchema = z.strictObject({ ...input, ...(paged && stretchOf(paged)), maxAnswerBytes }) as z.ZodType;
    this.#server.registerTool(name, { title, description, annotations, inputSchema }, (request, extra) => {
      const { signal, _meta: { progressToken } = {}, sendNotification } = extra;
      let steps = 0;
      const onReport = ({ progress }: Report) => {
        if (progressToken === undefined || !progress) return;
        const message = `${progress.stage}: ${progress.done} of ${progress.total}`;
        const params = { progressToken, progress: ++steps, message };
        sendNotification({ method: 'notifications/progress', params }).catch(() => {});
      };
      const answer = this.#answer(tool, request as never, { signal, onReport });
      this.#open.add(answer);
      return answer.finally(() => this.#open.delete(answer));
    });
  }

  /** A failure is a result too, so that the agent can read it and try another way. */
  async #answer<Shape extends z.ZodRawShape>(
    { paged, wantsWhole, run }: Tool<Shape>,
    { maxAnswerBytes: most, ...request }: { maxAnswerBytes?: number; offset?: number; limit?: number },
    control: Pick<Call, 'signal' | 'onReport'>,
  ): Promise<CallToolResult> {
    const isWhole = (paged && request.limit !== undefined) || wantsWhole?.(request as never);
    const room = (most ?? (isWhole ? Number.POSITIVE_INFINITY : MAX_ANSWER_BYTES)) - NOTE_BYTES;
    const call: Call = { ...control, room, keep: this.#parts.keeper() };
    try {
      const { offset = 0, limit = paged?.[1] } = request;
      const whole = { ...(await run({ ...request, ...(paged && { offset, limit }) } as never, call)) };
      const { nextOffset, ...page } = (paged ? pageOf(whole, paged[0], offset, room) : whole) as {
        nextOffset?: number;
      };
      const shown = shortened(page, room, call.keep) as object;
      const value = {
        ...shown,
        ...(nextOffset !== undefined && { nextOffset }),
        ...(MARK.test(JSON.stringify(shown)) && { leftOut: LEFT_OUT }),
      };
      return { content: [{ type: 'text', text: JSON.stringify(value) }], structuredContent: value };
    } catch (error) {
      return failureOf(error, call.keep, room);
    }
  }

  async settled(): Promise<void> {
    do {
      await Promise.allSettled(this.#open);
      await nextTurn();
    } while (this.#open.size > 0);
  }
}
