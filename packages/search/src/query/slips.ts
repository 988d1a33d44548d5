/** Insertions, deletions, replacements and swaps of neighbours; or any number above `most`. */
export function slipsBetween(one: string, other: string, most: number): number {
  if (Math.abs(one.length - other.length) > most) return most + 1;
  let [older, above]: number[][] = [[], Array.from({ length: other.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= one.length; i++) {
    const row = [i];
    for (let j = 1; j <= other.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (one[i - 1] === other[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1])
        row[j] = Math.min(row[j], older[j - 2] + 1);
    }
    if (Math.min(...row) > most) return most + 1;
    [older, above] = [above, row];
  }
  return above[other.length];
}

/** Whether leaving letters out of the word gives what was typed. */
export function isOmissionFrom(typed: string, word: string): boolean {
  let matched = 0;
  for (let at = 0; at < word.length; at++) if (word[at] === typed[matched]) matched++;
  return matched === typed.length;
}
