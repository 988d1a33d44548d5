/** The start of a WARC record or of an HTTP response, which share their syntax. */
export interface Head {
  readonly firstLine: string;
  /** By lower-case name. The values of a repeated name are joined by commas. */
  readonly fields: ReadonlyMap<string, string>;
}

/** As much as browsers take of a response's headers. */
export const MAX_HEAD_BYTES: number = 256 * 1024;

export function parseHead(text: string): Head {
  const [firstLine, ...lines] = text.replace(/\r?\n[ \t]+/g, ' ').split(/\r?\n/);
  const fields = new Map<string, string>();
  for (const line of lines) {
    const colon = line.indexOf(':');
    if (colon < 0) continue;
    const name = line.slice(0, colon).trim().toLowerCase();
    const value = line.slice(colon + 1).trim();
    fields.set(name, fields.has(name) ? `${fields.get(name)}, ${value}` : value);
  }
  return { firstLine, fields };
}
