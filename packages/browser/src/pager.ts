// Makes a rendered page show all of its list: scrolls it, and presses what brings more of its records.
import {
  linksToOtherPages,
  mentionsAction,
  pageNumberOf,
  type Rest,
  saysMore,
  saysNext,
} from '@ternary/crawler/internal';
import { appended, escaped, type Fetched } from './fetched-data.js';
import { MAX_SCREENS, POLL_MS } from './limits.js';
import { type Control, onLists, type Sighting } from './list-script.js';
import { type Extent, MEASURE } from './page-scripts.js';
import { mayAskForMore } from './paging-request.js';
import type { PausedRequest } from './paused-request.js';
import type { Step, Subrequests } from './subrequests.js';
import type { Tab } from './tab.js';

/** Of the controls whose words say nothing, so many are tried on a page. A pager has "first" and "back" before its "next". */
const MAX_GUESSES = 4;
/** One of those that has brought nothing on so many pages, and something on none, is not tried again. */
const MAX_FAILURES = 3;
const MAX_HABITS = 10_000;
/** How long the rows of a virtual list may take to arrive. */
const MAX_WAIT_MS = 5000;
const NAMED_SO = /(?:load|show|view)[\s_-]?more|next/i;

/** How often each control has been pressed in vain, on any page; or -Infinity once it has brought records. */
export type Habits = Map<string, number>;

/** The visit, as the pager needs it. */
export interface Stage {
  readonly tab: Tab;
  readonly subrequests: Subrequests;
  /** The least time between two steps. */
  readonly gapMs: number;
  settle(): Promise<Extent>;
  pause(ms: number): Promise<void>;
  keepAlive(): void;
  /** Undefined if the page is too large. */
  snapshot(): Promise<string | undefined>;
}

export interface Paged {
  readonly html: string;
  readonly rest?: Rest;
  /** In place of what the page has fetched, if its list was completed without it. */
  readonly data?: readonly Fetched[];
}

const keyOf = ({ list, label, name }: Control) => `${list} ${label.replace(/\d+/g, '')} ${label ? '' : name}`;

export class Pager {
  readonly #address: string;
  readonly #habits: Habits;
  readonly #stage: Stage;
  #pageNumber: number;
  #items = 0;
  /** The control that last brought records. */
  #proven: Control | undefined;
  #step: Step = {};
  #rest: Rest | undefined;
  /** Markup that leads a crawl to where a press would have gone. */
  #wayOn: string | undefined;

  constructor(address: string, habits: Habits, stage: Stage) {
    this.#address = address;
    this.#habits = habits;
    this.#stage = stage;
    this.#pageNumber = Number(/#page=(\d+)/.exec(address)?.[1] ?? pageNumberOf(address) ?? 1);
  }

  /** The tab never leaves its page. A next page that has an address or a form of its own is the crawl's to fetch. */
  noteNavigation(request: PausedRequest): void {
    const isAllowed = this.#step.allows?.(request);
    this.#step.wasRefused ||= !isAllowed;
    if (!isAllowed) return;
    const action = escaped(request.url.href);
    const inputs = [...new URLSearchParams(Buffer.from(request.body ?? []).toString())].map(
      ([name, value]) => `<input type="hidden" name="${escaped(name)}" value="${escaped(value)}">`,
    );
    this.#wayOn ??=
      request.method === 'GET'
        ? `<link rel="next" href="${action}">`
        : `<form hidden method="post" action="${action}">${inputs.join('')}<button></button></form>`;
  }

  /**
   * The page as it stood after the last step that brought something, so a press in vain leaves no trace. After the first
   * such step, `shortcut` may get the rest in another way. Undefined if the page is too large as it loaded.
   */
  async run(maxSteps: number, shortcut: (html: string) => Promise<Paged | undefined>): Promise<Paged | undefined> {
    const { tab, snapshot, pause, gapMs } = this.#stage;
    this.#items = (await tab.evaluate<Sighting>(onLists('look'))).items;
    let html = await snapshot();
    if (
      html === undefined ||
      maxSteps === 0 ||
      linksToOtherPages({ url: this.#address, body: Buffer.from(html), contentType: 'text/html; charset=utf-8' })
    )
      return html === undefined ? html : { html };
    for (let steps = 0, last = performance.now(); ; last = performance.now()) {
      this.#rest = undefined;
      const hasMore = this.#proven ? await this.#press() : (await this.#scroll()) || (await this.#press());
      if (this.#wayOn) return { html: appended(html, this.#wayOn) };
      if (!hasMore) return { html, rest: this.#rest };
      const longer = await snapshot();
      if (longer === undefined) return { html, rest: 'limit' };
      html = longer;
      if (++steps >= maxSteps) return { html, rest: 'limit' };
      const whole = steps === 1 && (await shortcut(html));
      if (whole) return whole;
      await pause(last + gapMs - performance.now());
    }
  }

  #begin(isTrusted: boolean): Step {
    const { subrequests, keepAlive } = this.#stage;
    const paths = new Set(
      [this.#address, ...subrequests.data.all.map(({ url }) => url)].map((url) => new URL(url).pathname),
    );
    const occasion = { isTrusted, paths, numbers: [this.#pageNumber + 1, this.#items] };
    this.#step = { allows: (request) => mayAskForMore(request, occasion) };
    subrequests.nextStep(this.#step);
    keepAlive();
    return this.#step;
  }

  async #hasGrown(isScrolling: boolean): Promise<boolean> {
    const before = this.#items;
    this.#items = (await this.#stage.tab.evaluate<Sighting>(onLists('look', isScrolling))).items;
    return this.#items > before;
  }

  async #scroll(): Promise<boolean> {
    const { tab, subrequests, settle, pause, keepAlive } = this.#stage;
    const [step, before] = [this.#begin(true), await tab.evaluate<Extent>(MEASURE)];
    await tab.evaluate(onLists('runUp'));
    let [screens, start] = [0, subrequests.data.all.length];
    // A list that loads as it is scrolled would never let this end, so each of its loads counts as a step.
    while (
      screens < MAX_SCREENS &&
      subrequests.data.all.length === start &&
      (await tab.evaluate<Sighting>(onLists('scroll'))).hasMoved
    ) {
      screens++;
      keepAlive();
      if (performance.now() - subrequests.lastActive > POLL_MS) continue;
      for (
        let waited = 0;
        waited < MAX_WAIT_MS && performance.now() - subrequests.lastActive <= POLL_MS;
        waited += POLL_MS
      )
        await pause(POLL_MS);
      await tab.evaluate(onLists('look', true));
    }
    if (screens === 0) return false;
    const { elements } = await settle();
    if (step.hasFailed) this.#rest = 'failed';
    return (await this.#hasGrown(true)) || (this.#items === 0 && elements > before.elements);
  }

  /** The likeliest first: the next number, then what is worded as "more" or "next", then whatever follows the list. */
  #candidates(controls: readonly Control[]): [control: Control, isTrusted: boolean][] {
    const isWorded = ({ label, name }: Control) =>
      saysMore(label) || saysNext(label) || (NAMED_SO.test(name) && !mentionsAction(label));
    const isPlain = (label: string) => saysMore(label) || saysNext(label) || /^\d+$/.test(label);
    const harmless = controls.filter(({ label, name }) => isPlain(label) || !mentionsAction(`${label} ${name}`));
    const hasNumber = (number: number) => harmless.findIndex(({ label }) => label === String(number));
    const others = harmless.filter(({ label }) => !/^\d+$/.test(label));
    const numbered = harmless[hasNumber(this.#pageNumber + 1)];
    const proven = this.#proven;
    if (numbered && hasNumber(this.#pageNumber) + hasNumber(this.#pageNumber + 2) > -2) return [[numbered, true]];
    if (proven && !/^\d+$/.test(proven.label)) {
      const same = others.filter((control) => keyOf(control) === keyOf(proven));
      // Arrows with no text may look alike, and the one that leads on comes last.
      return (same.length > 0 ? same.slice(-1) : others.filter(isWorded).slice(0, 1)).map((control) => [control, true]);
    }
    const onward = proven
      ? harmless.slice(hasNumber(this.#pageNumber) + 1).filter((control) => others.includes(control))
      : others;
    const guesses = [...(numbered ? [numbered] : []), ...onward].filter(
      (control) => control.isAtEnd && !isWorded(control) && (this.#habits.get(keyOf(control)) ?? 0) < MAX_FAILURES,
    );
    return [
      ...onward
        .filter(isWorded)
        .slice(0, 2)
        .map((control): [Control, boolean] => [control, true]),
      ...guesses.slice(0, proven ? 1 : MAX_GUESSES).map((control): [Control, boolean] => [control, false]),
    ];
  }

  async #press(): Promise<boolean> {
    const { tab, settle } = this.#stage;
    for (const [control, isTrusted] of this.#candidates(await tab.evaluate<Control[]>(onLists('controls')))) {
      const step = this.#begin(isTrusted);
      await tab.evaluate(onLists('press', control.id));
      await settle();
      const hasGrown = await this.#hasGrown(false);
      if (this.#habits.size < MAX_HABITS)
        this.#habits.set(keyOf(control), hasGrown ? -Infinity : (this.#habits.get(keyOf(control)) ?? 0) + 1);
      if (hasGrown) [this.#proven, this.#pageNumber] = [control, this.#pageNumber + 1];
      if (hasGrown || this.#wayOn) return true;
      if (step.hasFailed) this.#rest = 'failed';
      else if (step.wasRefused && isTrusted) this.#rest ??= 'refused';
    }
    return false;
  }
}
