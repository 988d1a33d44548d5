/**
 * The start of each suffix of `text` in lexicographic order, by induced sorting (SA-IS, by Nong, Zhang and Chan) in
 * linear time. Symbols lie in `[0, alphabet)`, and the last one is the only 0.
 * Each recursive call at least halves the text, so the depth stays under 32.
 */
export function suffixArray(text: Int32Array, alphabet: number): Int32Array {
  const size = text.length;
  const order = new Int32Array(size);
  if (size === 1) return order;

  // A suffix is rising (type S) if it sorts before the next one. A valley (LMS) is a rising one after a falling one.
  const rising = new Uint8Array(size);
  rising[size - 1] = 1;
  let valleyCount = 0;
  for (let i = size - 2; i >= 0; i--) {
    if (text[i] < text[i + 1] || (text[i] === text[i + 1] && rising[i + 1] === 1)) rising[i] = 1;
    else valleyCount += rising[i + 1];
  }
  const valleys = new Int32Array(valleyCount);
  for (let i = 1, count = 0; i < size; i++) if (rising[i] > rising[i - 1]) valleys[count++] = i;

  const buckets = new Int32Array(alphabet + 1);
  for (let i = 0; i < size; i++) buckets[text[i] + 1]++;
  for (let symbol = 0; symbol < alphabet; symbol++) buckets[symbol + 1] += buckets[symbol];

  // The first round sorts the stretches between valleys; naming them gives a shorter text with the same order.
  induce(text, rising, buckets, valleys, order);
  const sorted = new Int32Array(valleyCount);
  for (let rank = 0, count = 0; rank < size; rank++) {
    const start = order[rank];
    if (start > 0 && rising[start] > rising[start - 1]) sorted[count++] = start;
  }
  const nameAt = order;
  let names = 0;
  for (let rank = 0; rank < valleyCount; rank++) {
    if (rank === 0 || !sameStretch(text, rising, sorted[rank - 1], sorted[rank])) names++;
    nameAt[sorted[rank]] = names - 1;
  }
  if (names < valleyCount) {
    const reduced = new Int32Array(valleyCount);
    for (let i = 0; i < valleyCount; i++) reduced[i] = nameAt[valleys[i]];
    const reducedOrder = suffixArray(reduced, names);
    for (let rank = 0; rank < valleyCount; rank++) sorted[rank] = valleys[reducedOrder[rank]];
  }
  induce(text, rising, buckets, sorted, order);
  return order;
}

function induce(text: Int32Array, rising: Uint8Array, buckets: Int32Array, valleys: Int32Array, order: Int32Array) {
  order.fill(-1);
  const cursors = buckets.slice();
  for (let i = valleys.length - 1; i >= 0; i--) order[--cursors[text[valleys[i]] + 1]] = valleys[i];
  cursors.set(buckets);
  for (let rank = 0; rank < text.length; rank++) {
    const before = order[rank] - 1;
    if (before >= 0 && rising[before] === 0) order[cursors[text[before]]++] = before;
  }
  cursors.set(buckets);
  for (let rank = text.length - 1; rank >= 0; rank--) {
    const before = order[rank] - 1;
    if (before >= 0 && rising[before] === 1) order[--cursors[text[before] + 1]] = before;
  }
}

function sameStretch(text: Int32Array, rising: Uint8Array, a: number, b: number): boolean {
  for (let i = 0; ; i++) {
    if (text[a + i] !== text[b + i] || rising[a + i] !== rising[b + i]) return false;
    if (i > 0 && rising[a + i] > rising[a + i - 1]) return true;
  }
}

/** For each rank, how many symbols that suffix shares with the one before it (Kasai's method). */
export function commonPrefixLengths(text: Int32Array, order: Int32Array): Int32Array {
  const ranks = new Int32Array(text.length);
  for (let rank = 0; rank < text.length; rank++) ranks[order[rank]] = rank;
  const lengths = new Int32Array(text.length);
  for (let start = 0, length = 0; start < text.length - 1; start++) {
    const neighbour = order[ranks[start] - 1];
    while (text[start + length] === text[neighbour + length]) length++;
    lengths[ranks[start]] = length;
    if (length > 0) length--;
  }
  return lengths;
}
