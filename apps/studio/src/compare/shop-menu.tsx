import type { Shop } from '@ternary/server/types';
import type { VNode } from 'preact';
import { Menu } from '../ui/menu.js';
import { count } from '../wording.js';

/** As the studio's addresses have it. */
export const keyOf = ({ site, table }: Shop): string => `${site}/${table}`;

interface ShopMenuProps {
  readonly shops: readonly Shop[];
  readonly chosen: readonly string[];
  readonly onChange: (chosen: string[]) => void;
}

export function ShopMenu({ shops, chosen, onChange }: ShopMenuProps): VNode {
  return (
    <Menu label={chosen.length > 0 ? count(chosen.length, 'shop') : 'Shops'}>
      <p class="note">Choose two or more of the tables that have prices.</p>
      {shops.map((shop) => {
        const key = keyOf(shop);
        const isChosen = chosen.includes(key);
        return (
          <label key={key} class="check">
            <input
              type="checkbox"
              checked={isChosen}
              disabled={isChosen && chosen.length === 1}
              onChange={() => onChange(isChosen ? chosen.filter((other) => other !== key) : [...chosen, key])}
            />
            <span class="line">
              {shop.name} <small>{shop.table}</small>
            </span>
          </label>
        );
      })}
    </Menu>
  );
}
