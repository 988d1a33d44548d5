// A number with a unit: a weight, a length, a duration.
import { type Hints, hintedBy } from './locale.js';
import { normalize } from './normalize.js';
import { DECIMAL_MARKS, numberOf } from './quantity.js';
import { meaningsOf, type Readings, readingsOf } from './readings.js';

export interface Measure {
  readonly amount: number;
  /** The unit's symbol, however it was spelt: `kg` for `Kilogramm` and `кг`. */
  readonly unit: string;
}

export interface WrittenMeasure {
  readonly type: 'measure';
  readonly readings: Readings<number>;
  readonly unit: string;
}

/** For each dimension its units: the size in the first, and the other spellings. Those in lower case stand for any case. */
const DIMENSIONS: Record<string, [size: number, spellings?: string]>[] = [
  {
    g: [1, 'gr gram grams gramm gramme grammes gramos grammi г гр グラム 克'],
    mg: [0.001, 'milligram milligrams мг'],
    µg: [1e-6, 'μg mcg'],
    kg: [1000, 'kg kgs kilo kilos kilogram kilograms kilogramm кг キロ 千克 公斤'],
    t: [1e6, 'tonne tonnes tonnen'],
    oz: [28.349523125, 'oz ounce ounces'],
    lb: [453.59237, 'lb lbs pound pounds'],
  },
  {
    m: [1, 'meter meters metre metres mètres metros metri м メートル 米'],
    mm: [0.001, 'mm millimeter millimeters millimetres мм 毫米'],
    cm: [0.01, 'cm centimeter centimeters centimetres zentimeter см センチ 厘米'],
    km: [1000, 'km kms kilometer kilometers kilometres км 公里'],
    in: [0.0254, 'inch inches zoll pouces " ″ ” インチ 英寸'],
    ft: [0.3048, "foot feet ' ′"],
    yd: [0.9144, 'yds yard yards'],
    mi: [1609.344, 'mile miles'],
  },
  {
    'm²': [1, 'm2 m^2 qm mq sqm м² м2 квм ㎡ 平米 平方米'],
    'cm²': [1e-4, 'cm2 cm^2'],
    'km²': [1e6, 'km2 km^2'],
    'ft²': [0.09290304, 'ft2 ft^2 sqft squarefeet'],
    ha: [1e4, 'hectare hectares hektar га'],
    ac: [4046.8564224, 'acre acres'],
  },
  {
    l: [1, 'l ltr liter liters litre litres litros litri л リットル 升'],
    ml: [0.001, 'ml milliliter milliliters millilitres мл 毫升'],
    cl: [0.01, 'cl'],
    dl: [0.1, 'dl'],
    'cm³': [0.001, 'cm3 cm^3 cc ccm'],
    'm³': [1000, 'm3 m^3'],
    'fl oz': [0.0295735295625, 'floz'],
    tsp: [0.00492892159375, 'tsp teaspoon teaspoons'],
    tbsp: [0.01478676478125, 'tbsp tablespoon tablespoons'],
    cup: [0.2365882365, 'cups'],
    gal: [3.785411784, 'gallon gallons'],
  },
  {
    s: [1, 'sec secs second seconds sek sekunden secondes segundos secondi сек 秒 초'],
    ms: [0.001],
    min: [60, 'min mins minute minutes minuten minutos minuti minut minuty minuter мин минут минуты 分 分钟 分鐘 분'],
    h: [
      3600,
      'hr hrs hour hours std stunde stunden heure heures hora horas ora ore uur tim timme timmar timer godz hod ч час часа часов 時間 小时 小時 시간',
    ],
    d: [86_400, 'day days tag tage jour jours día días giorni dagen dni дня дней 天'],
  },
  { W: [1, 'w watt watts вт'], kW: [1000, 'kw квт'], hp: [745.699872, 'hp bhp'], PS: [735.49875] },
  { kcal: [1, 'kcal calories kalorien ккал'], kJ: [1 / 4.184, 'kj'] },
  { Wh: [1], kWh: [1000, 'kwh'] },
  { mAh: [1, 'mah'], Ah: [1000] },
  { V: [1, 'volt volts'] },
  { Hz: [1, 'hz'], kHz: [1e3, 'khz'], MHz: [1e6, 'mhz'], GHz: [1e9, 'ghz'] },
  { kB: [1, 'KB'], MB: [1e3], GB: [1e6], TB: [1e9] },
  { 'km/h': [1, 'kmh kph км/ч'], mph: [1.609344, 'mph'] },
  ...['°C', '°F', 'dB', 'Nm', 'rpm', 'mpg', 'lm', 'bar', 'psi'].map((unit) => ({ [unit]: [1] as [number] })),
];

const UNITS = new Map(
  DIMENSIONS.flatMap((units, dimension) => Object.entries(units).map(([unit, [size]]) => [unit, { dimension, size }])),
);
const SPELLINGS = new Map(
  DIMENSIONS.flatMap(Object.entries).flatMap(
    ([unit, [, spellings]]) => spellings?.split(' ').map((each: string) => [each, unit]) ?? [],
  ),
) as ReadonlyMap<string, string>;

/** No measure is longer, even in three parts. */
const MAX_LENGTH = 60;
const ABOUT = /^(?:(?:approx|approximately|about|ca|circa|env|environ|etwa|около)\.? ?|[~≈約约])/iu;
const PART =
  /(-(?=\d))?(?:(?:(\d+) )?(\d\/\d\d?)|(\d+)? ?([¼½¾⅓⅔⅛])|(\d+(?:[.,']\d+| \d{3}(?!\d))*|\.\d+)) ?(\D+(?:(?<=[mмt]\^?)[23]$)?|$)/uy;
const ISO_DURATION = /^P(?:0+Y)?(?:0+M)?(?:(\d+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?$/;

function unitOf(written: string): string | undefined {
  const key = written.replace(/ (?:and|und|et|y|e|en|och|og) $/, '').replace(/[ .,]/g, '');
  return UNITS.has(key) ? key : (SPELLINGS.get(key) ?? SPELLINGS.get(key.toLowerCase()));
}

/** Without the noise of binary fractions. */
const rounded = (amount: number) => Number(amount.toPrecision(12));
const always = (amount: number) =>
  readingsOf(DECIMAL_MARKS, () => (Number.isFinite(amount) ? rounded(amount) : undefined));

/** A measure's amount in another unit; undefined if that measures something else. */
export function amountAs({ amount, unit }: Measure, other: string): number | undefined {
  const [from, to] = [UNITS.get(unit), UNITS.get(other)];
  return from && to && from.dimension === to.dimension ? rounded((amount * from.size) / to.size) : undefined;
}

function isoDurationOf(text: string): WrittenMeasure | undefined {
  const match = /\d/.test(text) && ISO_DURATION.exec(text);
  if (!match) return undefined;
  const [days, hours, minutes, seconds] = match.slice(1).map((part) => Number(part ?? 0));
  const total = (days * 24 + hours) * 60 + minutes;
  const readings = always(seconds % 60 ? total * 60 + seconds : total + seconds / 60);
  return readings && { type: 'measure', readings, unit: seconds % 60 ? 's' : 'min' };
}

/** From normalized text. One in several parts, as `1 h 30 min` or `5' 11"`, is given in its last unit. */
export function writtenMeasureOf(whole: string): WrittenMeasure | undefined {
  if (whole.length > MAX_LENGTH) return undefined;
  if (whole[0] === 'P') return isoDurationOf(whole);
  const text = whole.replace(ABOUT, '');
  let sum: WrittenMeasure | undefined;
  for (PART.lastIndex = 0; PART.lastIndex < text.length; ) {
    const part = PART.exec(text);
    if (!part) return undefined;
    const [, minus, units, fraction, count, vulgar, digits, written] = part;
    // Minutes are understood in `1h30` and `1h 30m`.
    const unit = sum?.unit === 'h' && /^(m ?)?$/.test(written) ? 'min' : unitOf(written);
    const [above, below] = (fraction ?? vulgar?.normalize('NFKC') ?? '').split(/[/⁄]/).map(Number);
    const own = digits
      ? numberOf(digits.replace(/^0(?=\d$)/, ''))
      : always(Number(units ?? count ?? 0) + above / below);
    // `1990s` is a decade.
    if (!unit || !own || (minus && sum) || (!sum && /^\d{3}0s$/.test(text))) return undefined;
    const earlier: WrittenMeasure | undefined = sum;
    const factor = earlier ? (amountAs({ amount: 1, unit: earlier.unit }, unit) ?? 0) : 0;
    if (earlier && factor <= 1) return undefined;
    const readings: Readings<number> | undefined = readingsOf(DECIMAL_MARKS, (mark) => {
      const [before, size] = [earlier ? earlier.readings.under.get(mark) : 0, own.under.get(mark)];
      // `1 kg 1000 g` says one thing twice.
      if (before === undefined || size === undefined || (earlier && size >= factor)) return undefined;
      return rounded(before * factor + (minus ? -size : size));
    });
    if (!readings) return undefined;
    sum = { type: 'measure', readings, unit };
  }
  return sum;
}

/** The measure that a whole text is. Undefined also if its decimal mark is open, as in `1.200 kg` with no hint. */
export function measureOf(text: string, hints: Hints = {}): Measure | undefined {
  const written = text.length <= 2 * MAX_LENGTH ? writtenMeasureOf(normalize(text)) : undefined;
  if (!written) return undefined;
  const { decimalMarks } = hintedBy(hints);
  const amounts = meaningsOf(written.readings, [(mark) => decimalMarks.includes(mark)]);
  return amounts.length === 1 ? { amount: amounts[0], unit: written.unit } : undefined;
}
