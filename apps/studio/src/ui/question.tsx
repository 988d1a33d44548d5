// What is asked before something that is not easily undone.
import type { VNode } from 'preact';
import { FormDialog, type FormDialogProps } from './form-dialog.js';

export function Question({ text, ...dialog }: Omit<FormDialogProps, 'children'> & { text: string }): VNode {
  return (
    <FormDialog {...dialog}>
      <p>{text}</p>
    </FormDialog>
  );
}
