// Most of a short command's time goes into loading and compiling code. A resident process does that once for all tests.
import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { fileURLToPath } from 'node:url';

export const BUNDLE = fileURLToPath(new URL('../dist/ternary.js', import.meta.url));
/** Without the variables of the npm that runs the tests, which the command would take for the user's. */
export const BARE_ENV = { PATH: process.env.PATH };
/** One can work while another waits for a server. More would only have to warm up too. */
const MOST_AT_ONCE = 2;

export interface Run {
  status: number | null;
  stdout: string;
  stderr: string;
}

class Resident {
  /** Ends a command's output, and is followed by its status. */
  readonly #mark = randomUUID();
  readonly #child = fork(new URL('resident.mjs', import.meta.url), [BUNDLE, this.#mark], {
    env: BARE_ENV,
    execArgv: [],
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  readonly #streams = [this.#child.stdout, this.#child.stderr] as Socket[];
  readonly #closed = once(this.#child, 'close');

  get isAlive(): boolean {
    return this.#child.connected;
  }

  async run(cwd: string, args: string[]): Promise<Run> {
    this.#child.send({ cwd, args });
    const [[stdout, status], [stderr]] = await Promise.all(this.#streams.map((stream) => this.#read(stream)));
    return { status: status === undefined ? (await this.#closed)[0] : Number(status), stdout, stderr };
  }

  /** The output and the status, or the output alone if the command ended the process. */
  async #read(stream: Socket): Promise<string[]> {
    let text = '';
    for await (const chunk of stream.setEncoding('utf8').iterator({ destroyOnReturn: false })) {
      text += chunk;
      if (text.endsWith('\n') && text.includes(this.#mark)) break;
    }
    return text.split(this.#mark);
  }
}

const idle: Resident[] = [];
const waiting: (() => void)[] = [];
let busy = 0;

export async function runInResident(cwd: string, args: string[]): Promise<Run> {
  while (busy >= MOST_AT_ONCE) await new Promise<void>((resolve) => waiting.push(resolve));
  busy++;
  const resident = idle.pop() ?? new Resident();
  try {
    return await resident.run(cwd, args);
  } finally {
    if (resident.isAlive) idle.push(resident);
    busy--;
    waiting.shift()?.();
  }
}
