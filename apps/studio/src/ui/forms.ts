export function submitting(action: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    action();
  };
}

/** A ref. The `autofocus` attribute works only once in a document's life. */
export function focusOnMount(input: HTMLInputElement | null): void {
  queueMicrotask(() => {
    input?.focus();
    input?.select();
  });
}
