/**
 * Whether a text is these literal runs with anything between them. The leftmost place for each run leaves the most
 * room for the rest, so nothing is ever tried twice.
 */
export function matchesRuns(runs: readonly string[], path: string): boolean {
  if (runs.length === 1) return path === runs[0];
  if (!path.startsWith(runs[0])) return false;
  let position = runs[0].length;
  for (let i = 1; i < runs.length - 1; i++) {
    const found = path.indexOf(runs[i], position);
    if (found < 0) return false;
    position = found + runs[i].length;
  }
  const last = runs[runs.length - 1];
  return path.length - last.length >= position && path.endsWith(last);
}

/**
 * A test for URLs, in which `*` stands for any text, slashes too. A glob with a scheme is matched against the whole
 * URL, and any other against the path and query: from their start if it begins with a slash, else from any slash.
 * It also matches all that lies below what it names, and a bare word matches wherever it occurs.
 */
export function globMatcher(globs: readonly string[]): (url: URL) => boolean {
  const patterns = globs.flatMap((glob) => {
    const isWhole = /^[a-z*]+:\/\//i.test(glob);
    const anchored = isWhole || /^[/*]/.test(glob) ? glob : glob.includes('*') ? `*/${glob}` : `*${glob}*`;
    const endings = anchored.endsWith('/') ? ['*'] : ['', '/*', '?*', '&*'];
    return [...new Set([anchored, anchored.replaceAll('/**/', '/')])].flatMap((pattern) =>
      endings.map((ending) => ({ isWhole, runs: readable(pattern + ending).split(/\*+/) })),
    );
  });
  return (url) => {
    const path = readable(url.pathname + url.search);
    return patterns.some(({ isWhole, runs }) => matchesRuns(runs, isWhole ? url.origin + path : path));
  };
}

/** People write `/café/*`, or paste `/caf%C3%A9/*`. */
function readable(text: string): string {
  try {
    return decodeURI(text);
  } catch {
    return text;
  }
}
