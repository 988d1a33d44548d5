import { setImmediate as nextTurn } from 'node:timers/promises';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { Processes } from '@ternary/pipeline/internal';
import { refusalFor } from '../refusal.js';

/** The tool calls under way. */
export class Calls {
  readonly processes: Processes;
  readonly #open = new Set<Promise<unknown>>();

  constructor(processes: Processes) {
    this.processes = processes;
  }

  /** A failure is a result too, so that the agent can read it and try another way. */
  async answer(work: () => Promise<object>): Promise<CallToolResult> {
    const call = work();
    this.#open.add(call);
    try {
      const value = { ...(await call) };
      return { content: [{ type: 'text', text: JSON.stringify(value) }], structuredContent: value };
    } catch (error) {
      const { status, code, message, option, cause } = refusalFor(error);
      if (status === 500 && (cause as Error)?.name !== 'AbortError') console.error(cause);
      return {
        isError: true,
        content: [{ type: 'text', text: `${code}: ${message}${option ? ` (option: ${option})` : ''}` }],
      };
    } finally {
      this.#open.delete(call);
    }
  }

  async settled(): Promise<void> {
    do {
      await Promise.allSettled(this.#open);
      await nextTurn();
    } while (this.#open.size > 0);
  }
}
