// What a site's page asks before it does something that is not easily undone.
import type { Site } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso/router';
import { call } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { sitePath } from '../paths.js';
import { Dialog } from '../ui/dialog.js';
import { Failure } from '../ui/states.js';
import { siteName } from '../wording.js';

interface QuestionProps {
  readonly title: string;
  readonly text: string;
  readonly verb: string;
  readonly onConfirm: () => Promise<unknown>;
  readonly onClose: () => void;
}

export function Question({ title, text, verb, onConfirm, onClose }: QuestionProps): VNode {
  const { run, isBusy, error } = useAction();
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        <p>{text}</p>
        <Failure error={error} />
        <footer class="row">
          <span class="grow" />
          <button type="button" class="button" onClick={onClose}>
            Cancel
          </button>
          <button type="button" class="button primary" disabled={isBusy} onClick={() => run(onConfirm)}>
            {verb}
          </button>
        </footer>
      </div>
    </Dialog>
  );
}

export function RemovalQuestion({ site, onClose }: { site: Site; onClose: () => void }): VNode {
  const { route } = useLocation();
  return (
    <Question
      title={`Remove ${siteName(site.address)}?`}
      text="Its pages, tables, wrappers and history are deleted, and search no longer finds them. This cannot be undone."
      verb="Remove it"
      onConfirm={() => call(sitePath(site.id), { method: 'DELETE' }).then(() => route('/'))}
      onClose={onClose}
    />
  );
}
