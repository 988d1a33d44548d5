// The tools for rows across shops and over time, and for watches. Each is an operation and no more.
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { OPERATIONS, type Operation, type OperationName } from '@ternary/pipeline/internal';
import { z } from 'zod';
import type { Calls } from './calls.js';

const READS = { readOnlyHint: true, openWorldHint: false };
const CHANGES = { destructiveHint: false, openWorldHint: false };
const SENDS = { destructiveHint: false, openWorldHint: true };
const DESTROYS = { destructiveHint: true, openWorldHint: false };

const TOOLS: readonly [tool: string, operation: OperationName, annotations: object][] = [
  ['match', 'matchRows', READS],
  ['judge_match', 'judgeMatch', CHANGES],
  ['compare', 'compare', READS],
  ['history', 'getHistory', READS],
  ['prune_history', 'pruneHistory', DESTROYS],
  ['watches', 'listWatches', READS],
  ['add_watch', 'addWatch', SENDS],
  ['pause_watch', 'pauseWatch', CHANGES],
  ['test_watch', 'testWatch', SENDS],
  ['run_watch', 'runWatch', SENDS],
  ['watch_messages', 'listMessages', READS],
  ['remove_watch', 'removeWatch', DESTROYS],
];

/** An answer is to fit in an agent's context. */
const limit = z.int().min(1).max(200).default(10);

export function addShopTools(server: McpServer, calls: Calls, jobTimeLimitMs: number): void {
  for (const [tool, name, annotations] of TOOLS) {
    const { summary, input }: Operation<never, unknown, z.ZodRawShape> = OPERATIONS[name];
    const inputSchema = { ...input.shape, ...('limit' in input.shape && { limit }) };
    const [lane, timeLimitMs] = name === 'runWatch' ? (['job', jobTimeLimitMs] as const) : (['work'] as const);
    server.registerTool(
      tool,
      { title: summary, description: `${summary}.`, inputSchema, annotations },
      (request, { signal }) =>
        calls.answer(() => calls.processes.run(lane, name, request as never, { signal, timeLimitMs })),
    );
  }
}
