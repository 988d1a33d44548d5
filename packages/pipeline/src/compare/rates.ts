// Prices in different currencies are ranked only by the user's rates.
import { type Money, mayBeOneCurrency } from '@ternary/values';

/** What one unit of each currency is worth in any common one, by its code or its sign. `none` is for prices that name no currency. */
export type Rates = Readonly<Record<string, number>>;

/** A sign such as `$` has the rate of the one currency among the rates that is written with it. */
function rateOf(currency: string | null, rates: Rates): number | undefined {
  const named = Object.keys(rates);
  const own = named.find((name) => name.toLowerCase() === (currency ?? 'none').toLowerCase());
  const fitting = own ? [own] : named.filter((name) => mayBeOneCurrency(name, currency ?? ''));
  return fitting.length === 1 ? rates[fitting[0]] : undefined;
}

/** What a price is worth beside another, or undefined if they cannot be ranked. */
export function worthBeside(price: Money, other: Money, rates: Rates = {}): number | undefined {
  if (price.currency === other.currency) return price.amount;
  const [from, to] = [price, other].map(({ currency }) => rateOf(currency, rates));
  return from && to ? (price.amount * from) / to : undefined;
}
