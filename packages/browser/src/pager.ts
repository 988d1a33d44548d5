// Makes a rendered page show all of its list: scrolls it, and presses what brings more of its records.
import {
  linksToOtherPages,
  mentionsAction,
  namesMore,
  pageNumberOf,
  type Rest,
  saysMore,
  saysNext,
} from '@ternary/crawler/internal';
import { appended, escaped, type Fetched } from './fetched-data.js';
import { MAX_SCREENS, POLL_MS } from './limits.js';
import { type Control, onLists, type Sighting } from './list-script.js';
import { type Extent, MEASURE } from './page-scripts.js';
import { judgePaging, type Trust } from './paging-request.js';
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
/** How long a button for more may show a spinner before it asks for anything. */
const MAX_DELAY_MS = 2500;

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
    if (!isAllowed) return;
    const action = escaped(request.url.href);
    const inputs = [...new URLSearchParams(Buffer.from(request.body ?? []).toString())].map(
      ([name, value]) => `<input type="hidden" name="${escaped(name)}" value="${escaped(value)}">`,
    );
    this.#wayOn ??=
      request.method === 'GET'
        ? `<link rel="next" href="${action}">`
        : `<form hidden method="post" action="${action}">${inputs.join('')}<button>Next</button></form>`;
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

  /** `isSure` says that the step is the way on, so that the list is partial if its request is refused. */
  #begin(trust: Trust, isSure: boolean): Step {
    const { subrequests, keepAlive } = this.#stage;
    const seen = [this.#address, ...subrequests.data.all.map(({ url }) => url)].map((url) => new URL(url));
    const occasion = { trust, seen, nextPage: this.#pageNumber + 1, items: this.#items };
    const allows = (request: PausedRequest) => {
      const verdict = judgePaging(request, occasion);
      if (verdict !== 'safe' && (verdict || isSure) && subrequests.data.isOwn(request.url)) this.#rest ??= 'refused';
      return verdict === 'safe';
    };
    this.#step = { allows };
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
    const [step, before] = [this.#begin('more', false), await tab.evaluate<Extent>(MEASURE)];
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
  #candidates(controls: readonly Control[]): [Control, Trust][] {
    const trustIn = ({ label, name }: Control): Trust => {
      const isHarmless = !mentionsAction(label);
      if (saysMore(label) || (namesMore(name) && isHarmless)) return 'more';
      return saysNext(label) || (/next/i.test(name) && isHarmless) ? 'next' : 'guess';
    };
    const isWorded = (control: Control) => trustIn(control) !== 'guess';
    const isPlain = (label: string) => saysMore(label) || saysNext(label) || /^\d+$/.test(label);
    const harmless = controls.filter(({ label, name }) => isPlain(label) || !mentionsAction(`${label} ${name}`));
    const hasNumber = (number: number) => harmless.findIndex(({ label }) => label === String(number));
    const others = harmless.filter(({ label }) => !/^\d+$/.test(label));
    const numbered = harmless[hasNumber(this.#pageNumber + 1)];
    const proven = this.#proven;
    if (numbered && hasNumber(this.#pageNumber) + hasNumber(this.#pageNumber + 2) > -2)
      return [[numbered, proven ? 'more' : 'next']];
    if (proven && !/^\d+$/.test(proven.label)) {
      const same = others.filter((control) => keyOf(control) === keyOf(proven));
      // Arrows with no text may look alike, and the one that leads on comes last.
      return (same.length > 0 ? same.slice(-1) : others.filter(isWorded).slice(0, 1)).map((control) => [
        control,
        'more',
      ]);
    }
    const onward = proven
      ? harmless.slice(hasNumber(this.#pageNumber) + 1).filter((control) => others.includes(control))
      : others;
    const guesses = [...(numbered ? [numbered] : []), ...onward].filter(
      (control) => control.isAtEnd && !isWorded(control) && (this.#habits.get(keyOf(control)) ?? 0) < MAX_FAILURES,
    );
    const likeliest = [...onward.filter(isWorded).slice(0, 2), ...guesses.slice(0, proven ? 1 : MAX_GUESSES)];
    return likeliest.map((control) => [control, trustIn(control)]);
  }

  async #press(): Promise<boolean> {
    const { tab, settle, pause } = this.#stage;
    for (const [control, trust] of this.#candidates(await tab.evaluate<Control[]>(onLists('controls')))) {
      const step = this.#begin(trust, trust !== 'guess');
      await tab.evaluate(onLists('press', control.id));
      await settle();
      let hasGrown = await this.#hasGrown(false);
      const mayBeSlow = trust === 'more' && (this.#habits.get(keyOf(control)) ?? 0) < MAX_FAILURES;
      for (const end = performance.now() + MAX_DELAY_MS; mayBeSlow && performance.now() < end; ) {
        if (hasGrown || step.hasAsked || this.#wayOn) break;
        await pause(POLL_MS);
        await settle();
        hasGrown = await this.#hasGrown(false);
      }
      if (this.#habits.size < MAX_HABITS)
        this.#habits.set(keyOf(control), hasGrown ? -Infinity : (this.#habits.get(keyOf(control)) ?? 0) + 1);
      if (hasGrown) [this.#proven, this.#pageNumber] = [control, this.#pageNumber + 1];
      if (hasGrown || this.#wayOn) return true;
      if (step.hasFailed) this.#rest = 'failed';
    }
    return false;
  }
}
