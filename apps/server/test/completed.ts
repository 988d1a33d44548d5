const MARK = /… \[\d+ more \w+ in part (\d+\.\d+)\]$/;

const partIn = (value: unknown) => (typeof value === 'string' ? MARK.exec(value) : null);

/** The value with what each of its marks stands for, as an agent would put it together. */
export async function completed(value, more: (part: string) => unknown) {
  const rest = async ([, part]: RegExpExecArray) => completed(await more(part), more);
  const mark = partIn(value);
  if (mark) return value.slice(0, mark.index) + (await rest(mark));
  if (typeof value !== 'object' || value === null) return value;
  const members = [];
  for (const [key, each] of Object.entries(value)) {
    const own = partIn(each);
    if (own && /more (item|member)/.test(own[0])) members.push(...Object.entries(await rest(own)));
    else members.push([key, await completed(each, more)]);
  }
  return Array.isArray(value) ? members.map(([, each]) => each) : Object.fromEntries(members);
}
