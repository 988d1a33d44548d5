// Collects the runs of a paragraph, with white space as a browser lays it out.
import { type Run, withoutControls } from './document.js';

export class Line {
  #runs: Run[] = [];
  #hasSpace = false;

  /** Whether the next text would follow the last with nothing between. */
  get isTouching(): boolean {
    return !this.#hasSpace && this.#runs.length > 0 && this.#runs.at(-1)?.text !== '\n';
  }

  addSpace(): void {
    this.#hasSpace = true;
  }

  add(run: Run): void {
    const text = withoutControls(run.text).trim();
    if (!text && run.image === undefined) return;
    const last = this.#runs.at(-1);
    if (last && this.#hasSpace && last.text !== '\n') {
      // A space is inside a link or a style only if both its neighbours are.
      const link = last.link === run.link ? run.link : undefined;
      this.#runs.push({
        text: ' ',
        link,
        style: last.style === run.style && last.link === run.link ? run.style : undefined,
      });
    }
    this.#runs.push({ ...run, text });
    this.#hasSpace = false;
  }

  /** Returns false if the line has only just begun: two breaks end a paragraph. */
  addBreak(): boolean {
    if (this.#runs.length === 0 || this.#runs.at(-1)?.text === '\n') return false;
    this.#runs.push({ text: '\n' });
    return true;
  }

  take(): Run[] {
    const runs = this.#runs;
    this.#runs = [];
    if (runs.at(-1)?.text === '\n') runs.pop();
    return runs;
  }
}
