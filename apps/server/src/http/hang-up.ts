import type { FastifyReply } from 'fastify';
import { Refusal } from '../refusal.js';

/** Stopping work costs its process, so what is nearly done had better finish. */
const PATIENCE_MS = 2000;

/** The option that stops a request's work soon after its client has gone. */
export function whileWanted({ raw }: FastifyReply): { signal: AbortSignal } {
  const stop = new AbortController();
  const onClose = () => {
    if (raw.writableFinished) return;
    setTimeout(() => stop.abort(new Refusal(499, 'hung-up', 'The client has gone.')), PATIENCE_MS).unref();
  };
  if (raw.destroyed) onClose();
  else raw.once('close', onClose);
  return { signal: stop.signal };
}
