// Dialogs that do something when they are confirmed, and say why if that fails.
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useAction } from '../api/use-action.js';
import { Dialog } from './dialog.js';
import { submitting } from './forms.js';
import { Failure } from './states.js';

export interface FormDialogProps {
  readonly title: string;
  /** Of the button that confirms. */
  readonly verb: string;
  /** What it does cannot be undone. */
  readonly isFinal?: boolean;
  /** The dialog closes when this has succeeded. */
  readonly onConfirm: (form: FormData) => unknown;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function FormDialog({ title, verb, isFinal, onConfirm, onClose, children }: FormDialogProps): VNode {
  const { run, isBusy, error } = useAction();
  const form = useRef<HTMLFormElement>(null);
  async function confirm() {
    await onConfirm(new FormData(form.current ?? undefined));
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form ref={form} class="stack" onSubmit={submitting(() => isBusy || run(confirm))}>
        {children}
        <Failure error={error} />
        <footer class="row">
          <span class="grow" />
          {isBusy && <span class="spinner" />}
          <button type="button" class="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class={isFinal ? 'button primary final' : 'button primary'} aria-disabled={isBusy}>
            {verb}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
