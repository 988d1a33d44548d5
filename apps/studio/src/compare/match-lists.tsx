// The matches that await a person's word, and those that have had it.
import type { Offer, Product, Verdict } from '@ternary/server/types';
import type { ComponentChildren, VNode } from 'preact';
import { OutsideLink } from '../ui/outside-link.js';
import { percent, siteName } from '../wording.js';

interface Side {
  readonly name: string | null;
  readonly url: string;
  readonly note: string;
}

function Pair({ sides, children }: { sides: readonly Side[]; children: ComponentChildren }): VNode {
  return (
    <li class="pair">
      {sides.map(({ name, url, note }) => (
        <div key={note}>
          <strong>
            <OutsideLink to={url}>{name ?? 'No name'}</OutsideLink>
          </strong>
          <small>{note}</small>
        </div>
      ))}
      <div class="row">{children}</div>
    </li>
  );
}

/** Each offer in doubt, after the one that the product is surest of. */
function doubtfulPairs({ offers }: Product): [Offer, Offer][] {
  const [surest, ...others] = offers.toSorted((a, b) => b.confidence - a.confidence);
  return others.filter(({ doubts }) => doubts.includes('match')).map((offer) => [surest, offer]);
}

interface DoubtfulProps {
  readonly products: readonly Product[];
  readonly onJudge: (pair: readonly [Offer, Offer], same: boolean) => void;
}

export function DoubtfulMatches({ products, onJudge }: DoubtfulProps): VNode {
  return (
    <ul class="card listing">
      {products.flatMap(doubtfulPairs).map((pair, nth) => (
        // By its place, so that the focus stays for the next pair when this one has gone.
        <Pair
          key={nth}
          sides={pair.map((offer) => ({ ...offer, note: `${offer.shop} · ${offer.text ?? 'No price'}` }))}
        >
          <small class="grow">{percent(pair[1].confidence)} sure</small>
          <button type="button" class="button" onClick={() => onJudge(pair, true)}>
            The same
          </button>
          <button type="button" class="button" onClick={() => onJudge(pair, false)}>
            Not the same
          </button>
        </Pair>
      ))}
    </ul>
  );
}

export function Verdicts({
  verdicts,
  onForget,
}: {
  verdicts: readonly Verdict[];
  onForget: (verdict: Verdict) => void;
}): VNode | null {
  if (verdicts.length === 0) return null;
  return (
    <section class="stack">
      <h2>What you have said</h2>
      <ul class="card listing">
        {verdicts.map((verdict) => (
          <Pair
            key={`${verdict.left.id} ${verdict.right.id}`}
            sides={[verdict.left, verdict.right].map((row) => ({
              ...row,
              note: `${siteName(row.site)} · ${row.table}`,
            }))}
          >
            <span class="grow">
              <span class={`badge plain ${verdict.same ? 'good' : 'bad'}`}>
                {verdict.same ? 'The same' : 'Not the same'}
              </span>
            </span>
            <button type="button" class="button" onClick={() => onForget(verdict)}>
              Forget
            </button>
          </Pair>
        ))}
      </ul>
    </section>
  );
}
