// From each block's probability to a choice.

export interface Choice {
  /** 1 for each block that is main content. */
  readonly kept: Uint8Array;
  /** The F1 that the choice has over words, if the probabilities are right. */
  readonly confidence: number;
}

/** Keeps the likeliest blocks, as many as give the highest expected F1. A page of doubtful blocks thus keeps its best. */
export function choose(probabilities: Float64Array, wordCounts: Float64Array): Choice {
  const order = Array.from(probabilities.keys()).sort((a, b) => probabilities[b] - probabilities[a]);
  const wanted = probabilities.reduce((sum, probability, nth) => sum + probability * wordCounts[nth], 0);
  let [right, taken, confidence, count] = [0, 0, 0, 0];
  for (const [rank, nth] of order.entries()) {
    right += probabilities[nth] * wordCounts[nth];
    taken += wordCounts[nth];
    const f1 = (2 * right) / (taken + wanted);
    if (f1 > confidence) [confidence, count] = [f1, rank + 1];
  }
  const kept = new Uint8Array(order.length);
  for (const nth of order.slice(0, count)) kept[nth] = 1;
  return { kept, confidence };
}
