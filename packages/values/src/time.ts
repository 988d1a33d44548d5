// The time of day in a date, and its offset from UTC.

/** In hours. CST, BST and IST are left out, since each names several zones. */
const ZONES = new Map(
  Object.entries({
    EST: -5,
    EDT: -4,
    CDT: -5,
    MST: -7,
    MDT: -6,
    PST: -8,
    PDT: -7,
    CET: 1,
    CEST: 2,
    MEZ: 1,
    MESZ: 2,
    JST: 9,
  }),
);

const TIME = new RegExp(
  String.raw`(?:(?<=\d)T|(?<half>午前|午後|上午|下午|오전|오후|(?<!\p{L})[ap]m) ?|(?<![\d:.+]))(?<hour>\d{1,2})` +
    String.raw`(?:(?::| ?h ?|[時时시] ?|(?<=\d{4}\D.*)\.)(?<minute>\d\d)[分분]?(?:[:.]? ?(?<second>\d\d)(?!\d)(?<fraction>\.\d{1,9})?[秒초]?)?|(?= ?[ap]\.? ?m\b))(?!\d)` +
    String.raw`(?: ?(?<meridiem>[ap])\.? ?m\b\.?)?` +
    String.raw`(?: ?\(?(?<zone>Z|UTC|GMT|${[...ZONES.keys()].join('|')})\b\)?)?` +
    String.raw`(?: ?(?<sign>[-+])(?<hours>\d{1,2})(?::?(?<minutes>\d\d))?(?![\d/.]| \p{L}))?`,
  'iu',
);

export const twoDigits = (number: number | string): string => String(number).padStart(2, '0');

type Groups = Record<string, string | undefined>;

/** Undefined for what is no offset, such as the end of `10:00-12:00`. */
function offsetOf({ zone, sign, hours, minutes, second }: Groups): string | undefined {
  const named = ZONES.get(zone?.toUpperCase() ?? '');
  if (!sign) return named ? `${named < 0 ? '-' : '+'}${twoDigits(Math.abs(named))}:00` : zone ? 'Z' : '';
  if (named || Number(hours) > 14 || Number(minutes) > 59) return undefined;
  return sign === '+' || zone || second ? `${sign}${twoDigits(hours ?? 0)}:${minutes ?? '00'}` : undefined;
}

/** Takes the time out of a text. `time` is like `T15:05:00+02:00`, or empty. Undefined if the time is impossible. */
export function splitTime(text: string): { rest: string; time: string } | undefined {
  const match = TIME.exec(text);
  if (!match?.groups) return { rest: text, time: '' };
  const { half, meridiem, minute = '00', second = '00', fraction = '' }: Groups = match.groups;
  const written = Number(match.groups.hour);
  const halfOfDay = half ?? meridiem;
  const hour = halfOfDay ? (written % 12) + (/p|後|下|후/i.test(halfOfDay) ? 12 : 0) : written;
  // ISO 8601's own `T` also tells an offset from a range.
  const offset = offsetOf(match[0][0] === 'T' ? { ...match.groups, second } : match.groups);
  if (written > (halfOfDay ? 12 : 23) || Number(minute) > 59 || Number(second) > 59 || offset === undefined) {
    return undefined;
  }
  return {
    rest: `${text.slice(0, match.index)} ${text.slice(match.index + match[0].length)}`,
    time: `T${twoDigits(hour)}:${minute}:${second}${fraction}${offset}`,
  };
}
