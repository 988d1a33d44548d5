// Intl writes, and the column must read back.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { columnOf } from '../src/index.js';

const LOCALES =
  `en-US en-GB en-IN en-ZA de-DE de-CH fr-FR fr-CA es-ES es-MX pt-BR it-IT nl-NL sv-SE da-DK nb-NO fi-FI pl-PL
  cs-CZ hr-HR hu-HU ro-RO ru-RU uk-UA el-GR tr-TR id-ID hi-IN ar-EG ja-JP zh-CN ko-KR`.split(/\s+/);
const RUNS = { numRuns: 30 };

const amounts = fc.array(fc.integer({ min: -1e9, max: 1e9 }), { minLength: 1, maxLength: 5 });
const minutes = fc.integer({ min: 0, max: 60 * 24 * 365 * 90 }).map((minute) => new Date(minute * 60_000));

test.each(LOCALES)('numbers in %s are right, or else text with a warning when there is no hint', (locale) => {
  const format = new Intl.NumberFormat(locale);
  fc.assert(
    fc.property(amounts, fc.constantFrom(1, 10, 1000), (wholes, scale) => {
      const numbers = wholes.map((whole) => whole / scale);
      const texts = numbers.map(format.format);
      expect(texts.map(columnOf(texts, { locale }).read)).toEqual(numbers.map((value) => ({ value })));
      for (const [i, { value, warning }] of texts.map(columnOf(texts).read).entries()) {
        expect(value).toBe(warning ? texts[i] : numbers[i]);
      }
    }),
    RUNS,
  );
});

test.each(LOCALES)('money and percentages in %s', (locale) => {
  const percent = new Intl.NumberFormat(locale, { style: 'percent' });
  fc.assert(
    fc.property(amounts, fc.constantFrom('EUR', 'GBP', 'USD', 'SEK', 'BRL', 'CHF'), ([cents], currency) => {
      const read = (text: string) => columnOf([text], { locale }).read(text).value;
      const amount = cents / 100;
      expect(read(amount.toLocaleString(locale, { style: 'currency', currency }))).toEqual({ amount, currency });
      expect(read(percent.format(amount))).toBe(amount);
    }),
    RUNS,
  );
});

test.each(LOCALES)('dates in %s', (locale) => {
  const styles: Intl.DateTimeFormatOptions[] = [
    {},
    { dateStyle: 'medium' },
    { dateStyle: 'full' },
    { dateStyle: 'long', timeStyle: 'short', ...(/^(ar|el|es-MX)/.test(locale) && { hourCycle: 'h23' }) },
  ];
  for (const style of styles) {
    const format = new Intl.DateTimeFormat(locale, { ...style, timeZone: 'UTC' });
    fc.assert(
      fc.property(minutes, (date) => {
        const text = format.format(date);
        const iso = date.toISOString().slice(0, style.timeStyle ? 19 : 10);
        expect(columnOf([text], { locale }).read(text).value).toBe(iso);
        expect([iso, text]).toContain(columnOf([text]).read(text).value);
      }),
      RUNS,
    );
  }
});

test('whatever the texts, one with a warning comes back as it was', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0123456789.,:/- $€%aT'), maxLength: 14 });
  fc.assert(
    fc.property(text, (each) => {
      const { value, warning } = columnOf(['1', '2', each]).read(each);
      if (warning) expect(value).toBe(each);
      else expect(JSON.parse(JSON.stringify(value))).toEqual(value);
    }),
  );
});
