// Watches and their messages, for the eye.
import type { Message, SentMessage, Watch } from '@ternary/pipeline';
import { lineOf } from '@ternary/pipeline/internal';
import { count, localTime } from '../terminal/messages.js';
import { safeLine } from '../terminal/safe-text.js';

export function drawWatch(watch: Watch): string[] {
  const { id, name, every, cron, timezone, dueAt, ranAt } = watch;
  const next = Date.parse(dueAt) <= Date.now() ? 'due now' : `due ${localTime(dueAt)}`;
  const state = [
    cron === undefined ? `every ${every}` : `at ${cron} in ${timezone}`,
    ...(ranAt === null ? [] : [`last run ${localTime(ranAt)}`]),
    watch.isRunning ? 'running' : watch.isPaused ? 'paused' : next,
  ];
  return [
    `${name} (watch ${id}): ${state.join(', ')}`,
    ...watch.sites.map(
      ({ site, address, table, health }) =>
        `  site  ${address ?? `${site}, removed`} (${table})${health === 'ok' ? '' : `: ${health}`}`,
    ),
    `  when  ${watch.when.join(', or ')}`,
    ...watch.to.map(
      ({ target, waiting, failure }) =>
        `  to    ${target}${waiting > 0 ? `: ${count(waiting, 'message')} waiting. ${failure ?? ''}` : ''}`,
    ),
  ].map(safeLine);
}

export function drawMessage({ at, summary, events, deliveries = [] }: Message & Partial<SentMessage>): string[] {
  return [
    `${localTime(at)}  ${summary}`,
    ...events.map(lineOf).flatMap(({ text, link }) => [`  ${text}`, ...(link ? [`    ${link}`] : [])]),
    ...deliveries.flatMap(({ target, hasArrived, failure }) =>
      hasArrived ? [] : `  Not yet sent to ${target}. ${failure ?? ''}`,
    ),
  ].map(safeLine);
}
