import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { call } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { focusOnMount, submitting } from '../ui/forms.js';
import { Failure } from '../ui/states.js';

export function TokenForm({ onAccepted }: { onAccepted: () => void }): VNode {
  const [token, setToken] = useState('');
  const { run, isBusy, error } = useAction();
  const signIn = () => run(() => call('/session', { body: { token: token.trim() } }).then(onAccepted));
  return (
    <main class="gate">
      <form class="card stack" onSubmit={submitting(signIn)}>
        <img src="/icon.svg" alt="" width={40} height={40} />
        <h1>This server needs a token</h1>
        <p class="quiet">
          It is the one that <code>ternary serve</code> was started with.
        </p>
        <label class="labelled">
          Token
          <input
            ref={focusOnMount}
            type="password"
            autocomplete="current-password"
            required
            value={token}
            onInput={(event) => setToken(event.currentTarget.value)}
          />
        </label>
        <Failure error={error} />
        <button type="submit" class="button primary" disabled={isBusy}>
          Sign in
        </button>
      </form>
    </main>
  );
}
