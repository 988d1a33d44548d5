import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { Icon } from './icon.js';

const MARGIN = 8;
const STEPS: Readonly<Record<string, number | undefined>> = { ArrowDown: 1, ArrowUp: -1 };

interface MenuProps {
  readonly label: ComponentChildren;
  readonly class?: string;
  /** Choosing a link or a button among them closes the menu. */
  readonly children: ComponentChildren;
}

/** A popover lies in the top layer, so that a scrolling table does not clip it. */
export function Menu({ label, class: look = 'button', children }: MenuProps): VNode {
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const items = (menu: HTMLElement) => [...menu.querySelectorAll<HTMLElement>('a, button:enabled, input')];

  function place(menu: HTMLElement) {
    const isOpen = menu.matches(':popover-open');
    menu.classList.toggle('placed', isOpen);
    if (!isOpen || !opener.current) return;
    const { left, right, bottom } = opener.current.getBoundingClientRect();
    const fits = left + menu.offsetWidth + MARGIN < innerWidth;
    menu.style.left = `${Math.max(MARGIN, fits ? left : Math.min(right, innerWidth - MARGIN) - menu.offsetWidth)}px`;
    menu.style.top = `${Math.max(MARGIN, Math.min(bottom + MARGIN / 2, innerHeight - menu.offsetHeight - MARGIN))}px`;
    items(menu)[0]?.focus();
  }

  return (
    <>
      <button ref={opener} type="button" class={look} popovertarget={id}>
        {label}
        <Icon name="down" />
      </button>
      <fieldset
        id={id}
        class="menu"
        popover="auto"
        onToggle={({ currentTarget }) => place(currentTarget)}
        onClick={({ target, currentTarget }) => (target as Element).closest('a, button') && currentTarget.hidePopover()}
        onKeyDown={(event) => {
          const step = STEPS[event.key];
          if (!step) return;
          event.preventDefault();
          const all = items(event.currentTarget);
          all.at((all.indexOf(event.target as HTMLElement) + step) % all.length)?.focus();
        }}
      >
        {children}
      </fieldset>
    </>
  );
}
