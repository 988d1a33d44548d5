// Says what the next click in the page will do.
import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../ui/icon.js';
import type { Aim } from './use-teaching.js';

interface PromptProps {
  readonly aim: Aim | undefined;
  /** The field of a mark that was just made by pointing alone. */
  readonly marked: string | undefined;
  /** The list of records that was just started. */
  readonly started: string | undefined;
  readonly onAim: (aim: Aim | undefined) => void;
  readonly onAdjust: () => void;
}

function wordsOf({ aim, marked, started }: PromptProps): ComponentChildren {
  const say = (before: string, name: string, after: string) => [before, <strong key="name">{name}</strong>, after];
  if (aim?.field && aim.startsRecord) return say('Now click ', aim.field.split('.')[1], ' in the second record.');
  if (aim?.field) return say(aim.isList ? 'Click the next item of ' : 'Click the value of ', aim.field, '.');
  if (aim) return 'Click a value in the first record of the list.';
  if (started) return say('Click another value in a record to add it to ', started, '.');
  return marked ? say('Marked ', marked, '.') : 'Click a value to teach a field.';
}

export function Prompt(props: PromptProps): VNode {
  const { aim, marked, onAim, onAdjust } = props;
  return (
    <div class={aim ? 'prompt targeted' : 'prompt'}>
      <Icon name="pointer" />
      <p class="grow" role="status">
        {wordsOf(props)}
      </p>
      {marked && (
        <button type="button" class="button small" title={`Take more or less for ${marked}`} onClick={onAdjust}>
          Widen or trim
        </button>
      )}
      {aim && (
        <button type="button" class="link" onClick={() => onAim(undefined)}>
          {aim.field ? 'Done' : 'Cancel'}
        </button>
      )}
      {!aim && !marked && (
        <button type="button" class="button small" onClick={() => onAim({ startsRecord: true })}>
          New list of records
        </button>
      )}
    </div>
  );
}
