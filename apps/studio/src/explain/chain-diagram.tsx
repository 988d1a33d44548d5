import type { Chain } from '@ternary/server/types';
import type { VNode } from 'preact';

/** A state that loops over every token but the landmark that leads on from it. */
function Skip({ isMirrored }: { isMirrored: boolean }): VNode {
  return (
    <svg class="skip-state" viewBox="0 0 84 56" aria-hidden="true">
      <text x="42" y="9">
        skip
      </text>
      <g transform={isMirrored ? 'matrix(-1 0 0 1 84 0)' : undefined}>
        <path d="M0 42h36M48 42h35m-5-4 5 4-5 4M37.5 37.5a11 11 0 1 1 9 0m2.5-4.5-2.5 4.5 5 .5" />
        <circle cx="42" cy="42" r="6" />
      </g>
    </svg>
  );
}

/** A landmark chain as its automaton. One that starts at the end is drawn from the right. */
export function ChainDiagram({ chain: { from, landmarks } }: { chain: Chain }): VNode {
  const steps: { landmark: string; times: number; at: number }[] = [];
  for (const [at, landmark] of landmarks.entries()) {
    const last = steps.at(-1);
    if (last?.landmark === landmark && at < landmarks.length - 1) last.times++;
    else steps.push({ landmark, times: 1, at });
  }
  return (
    <ol class={`chain from-${from}`} aria-label={`Landmarks from the ${from}`}>
      <li>
        <span class="terminal">{from}</span>
      </li>
      {steps.map(({ landmark, times, at }) => (
        <li key={at}>
          <Skip isMirrored={from === 'end'} />
          <span class={at === landmarks.length - 1 ? 'landmark marked' : 'landmark'} title={landmark}>
            <small>{at === landmarks.length - 1 ? 'mark' : times > 1 ? `${times} times` : 'landmark'}</small>
            <code class="line">{landmark}</code>
          </span>
        </li>
      ))}
    </ol>
  );
}
