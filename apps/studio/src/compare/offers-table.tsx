// A row for each product and a column for each shop.
import type { Comparison, Offer, Product } from '@ternary/server/types';
import type { VNode } from 'preact';
import { Menu } from '../ui/menu.js';
import { OutsideLink } from '../ui/outside-link.js';
import { isWebAddress } from '../wording.js';

const DOUBTS: Readonly<Record<Offer['doubts'][number], readonly [string, string]>> = {
  old: ['Old', 'The last scrape did not see this price, or is over a week old.'],
  price: ['Unsure', 'The price’s field has drifted, or its repair awaits your word.'],
  match: ['Same?', 'It may be another product.'],
};

export interface OfferActions {
  readonly onHistory: (offer: Offer) => void;
  /** That an offer is another product than all the others of its row. */
  readonly onRefuse: (offer: Offer, product: Product) => void;
}

function amountOf({ amount, currency }: NonNullable<Product['spread']>): string {
  if (currency && /^[A-Z]{3}$/.test(currency)) return amount.toLocaleString('en', { style: 'currency', currency });
  return `${currency ?? ''}${amount.toLocaleString('en', { minimumFractionDigits: 2 })}`;
}

function OfferCell({ offer, product, onHistory, onRefuse }: OfferActions & { offer: Offer; product: Product }): VNode {
  const isCheapest = product.cheapest.includes(offer.shop);
  return (
    <td class={isCheapest ? 'cheapest' : ''} data-label={offer.shop}>
      <div class="row wraps">
        <Menu class="offer" label={<bdi>{offer.text ?? 'No price'}</bdi>}>
          {isWebAddress(offer.url) && <OutsideLink to={offer.url}>Open in the shop</OutsideLink>}
          <button type="button" onClick={() => onHistory(offer)}>
            Its history
          </button>
          {product.offers.length > 1 && (
            <button type="button" onClick={() => onRefuse(offer, product)}>
              It is another product
            </button>
          )}
        </Menu>
        {isCheapest && <span class="badge plain best">Cheapest</span>}
        {offer.stock === 'OutOfStock' && <span class="badge plain">Sold out</span>}
        {offer.doubts.map((doubt) => (
          <span key={doubt} class="badge plain doubt" title={DOUBTS[doubt][1]}>
            {DOUBTS[doubt][0]}
          </span>
        ))}
        {offer.name !== product.name && <small class="own-name">{offer.name}</small>}
      </div>
    </td>
  );
}

export function OffersTable({ comparison, ...actions }: OfferActions & { comparison: Comparison }): VNode {
  return (
    <div class="card scroller">
      <table class="report offers">
        <thead>
          <tr>
            <th scope="col">Product</th>
            {comparison.shops.map(({ name }) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
            <th scope="col">Spread</th>
          </tr>
        </thead>
        <tbody>
          {comparison.products.map((product) => (
            <tr key={product.offers[0].row}>
              <th scope="row">
                <bdi>{product.name ?? 'No name'}</bdi>
              </th>
              {comparison.shops.map(({ name }) => {
                const offer = product.offers.find(({ shop }) => shop === name);
                return offer ? (
                  <OfferCell key={name} offer={offer} product={product} {...actions} />
                ) : (
                  <td key={name} class="nothing">
                    —
                  </td>
                );
              })}
              <td class={product.spread || product.needsRates ? 'quiet' : 'nothing'} data-label="Spread">
                {product.spread ? amountOf(product.spread) : product.needsRates ? 'Needs rates' : '—'}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
