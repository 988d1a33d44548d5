import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../ui/form-dialog.js';

export type Rates = Readonly<Record<string, number>>;

/** An address has each as `USD=0.92`. */
export function ratesIn(texts: readonly string[]): Rates | undefined {
  const pairs = texts.map((text) => text.split('=')).filter(([, rate]) => Number(rate) > 0);
  return pairs.length > 0 ? Object.fromEntries(pairs.map(([currency, rate]) => [currency, Number(rate)])) : undefined;
}

interface RatesProps {
  readonly currencies: readonly string[];
  readonly rates: Rates | undefined;
  readonly onChange: (texts: string[]) => void;
  readonly onClose: () => void;
}

export function RatesDialog({ currencies, rates, onChange, onClose }: RatesProps): VNode {
  const [texts, setTexts] = useState(currencies.map((each, nth) => String(rates?.[each] ?? (nth === 0 ? 1 : ''))));
  return (
    <FormDialog
      title="Rates"
      verb="Use them"
      onConfirm={() => onChange(currencies.flatMap((each, nth) => (texts[nth] ? `${each}=${texts[nth]}` : [])))}
      onClose={onClose}
    >
      <p class="quiet">Say what one unit of each currency is worth, in any one of them. Ternary looks up no rates.</p>
      <div class="row wraps fields">
        {currencies.map((currency, nth) => (
          <label key={currency} class="labelled">
            {currency === 'none' ? 'With no currency' : currency}
            <input
              type="number"
              min={0.000001}
              step="any"
              value={texts[nth]}
              onInput={({ currentTarget }) => setTexts(texts.with(nth, currentTarget.value))}
            />
          </label>
        ))}
      </div>
    </FormDialog>
  );
}
