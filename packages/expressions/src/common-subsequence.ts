/** A longest common subsequence, by dynamic programming with one bit of memory for each pair of positions. */
export function commonSubsequence(a: readonly number[], b: readonly number[]): number[] {
  // Pages of one template share both ends, and a shared end is always part of some longest subsequence.
  const shorter = Math.min(a.length, b.length);
  let tail = 0;
  while (tail < shorter && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  let head = 0;
  while (head < shorter - tail && a[head] === b[head]) head++;
  const middle = alignMiddles(a.slice(head, a.length - tail), b.slice(head, b.length - tail));
  return [...a.slice(0, head), ...middle, ...a.slice(a.length - tail)];
}

function alignMiddles(a: readonly number[], b: readonly number[]): number[] {
  const rowBytes = (b.length + 7) >> 3;
  /** Set where dropping `a[i]` loses less than dropping `b[j]`. */
  const dropsA = new Uint8Array(a.length * rowBytes);
  let above = new Int32Array(b.length + 1);
  let row = new Int32Array(b.length + 1);
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++) {
      if (a[i] === b[j]) row[j + 1] = above[j] + 1;
      else if (above[j + 1] <= row[j]) row[j + 1] = row[j];
      else {
        row[j + 1] = above[j + 1];
        dropsA[i * rowBytes + (j >> 3)] |= 1 << (j & 7);
      }
    }
    [above, row] = [row, above];
  }
  const common: number[] = [];
  for (let i = a.length - 1, j = b.length - 1; i >= 0 && j >= 0; ) {
    if (a[i] === b[j]) {
      common.push(a[i--]);
      j--;
    } else if (dropsA[i * rowBytes + (j >> 3)] & (1 << (j & 7))) i--;
    else j--;
  }
  return common.reverse();
}
