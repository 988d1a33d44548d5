/** WordNet lists base forms. These endings are tried in turn, each with what it may have replaced. */
const ENDINGS = [
  ['', ''],
  ['ies', 'y'],
  ['s', ''],
  ['es', ''],
  ['ed', 'e'],
  ['ed', ''],
  ['ing', 'e'],
  ['ing', ''],
];

let loading: Promise<{ WORDNET: string }> | undefined;

/** A binary search of sorted lines, each of which starts with its word. */
function lineOf(table: string, word: string): string | undefined {
  const key = `${word} `;
  for (let low = 0, high = table.length - 1; low < high; ) {
    const start = table.lastIndexOf('\n', (low + high) >> 1);
    const end = table.indexOf('\n', start + 1);
    let same = 0;
    while (same < key.length && table.charCodeAt(start + 1 + same) === key.charCodeAt(same)) same++;
    if (same === key.length) return table.slice(start + 1, end);
    if (table.charCodeAt(start + 1 + same) < key.charCodeAt(same)) low = end;
    else high = start;
  }
  return undefined;
}

/** The synonyms of an English word in its commonest sense. The table is loaded at the first call. */
export async function wordnetSynonymsOf(word: string): Promise<string[]> {
  loading ??= import('../../generated/wordnet.js');
  const { WORDNET } = await loading;
  for (const [ending, replaced] of ENDINGS) {
    if (!word.endsWith(ending)) continue;
    const base = word.slice(0, word.length - ending.length) + replaced;
    const line = base.length > 2 ? lineOf(WORDNET, base) : undefined;
    if (line) return line.split(' ').slice(1);
  }
  return [];
}
