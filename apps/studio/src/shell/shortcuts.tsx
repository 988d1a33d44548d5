import type { VNode } from 'preact';
import { Dialog } from '../ui/dialog.js';

const SHORTCUTS: Readonly<Record<string, readonly (readonly [keys: string, action: string])[]>> = {
  Anywhere: [
    ['/', 'Search'],
    ['?', 'Show these keys'],
  ],
  'Reading a hit': [
    ['n p', 'Next and previous marked words'],
    ['Esc', 'Back to the hits'],
  ],
  'Beside a stored page': [
    ['[ ]', 'Previous and next page'],
    ['d', 'Switch between the page and its data'],
    ['f', 'Find a text in the page'],
    ['u', 'Undo the last mark'],
  ],
  'In a stored page': [
    ['↑ ↓', 'Pick the previous or next text'],
    ['← →', 'Widen to the parent element, and back'],
    ['Enter', 'Teach what is picked'],
    ['Esc', 'Pick nothing'],
  ],
};

export function Shortcuts({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title="Keyboard" onClose={onClose}>
      {Object.entries(SHORTCUTS).map(([scope, shortcuts]) => (
        <section key={scope} class="shortcuts">
          <h3 class="eyebrow">{scope}</h3>
          {shortcuts.map(([keys, action]) => (
            <p key={keys} class="row">
              <span class="grow">{action}</span>
              {keys.split(' ').map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </p>
          ))}
        </section>
      ))}
    </Dialog>
  );
}
