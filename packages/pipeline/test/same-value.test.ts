import { expect, test } from 'vitest';
import { fieldsChanged } from '../src/changes/same-value.js';

const differ = (before, after, lang) => fieldsChanged({ it: before }, { it: after }, { fields: [], lang }).length > 0;

test.each([
  ['Posted 59 minutes ago by Ann', 'Posted about an hour ago by Ann', 'en'],
  ['yesterday', '2 days ago', undefined],
  ['3h ago', '1d ago', 'en-GB'],
  ['vor einer Stunde', 'vor 2 Tagen', 'de'],
  ['il y a 3 heures', 'hier', undefined],
  ['1 день назад', '5 дней назад', 'ru'],
  ['3時間前', '1日前', 'ja'],
  ['2 tuntia sitten', '3 päivää sitten', 'fi'],
  ['https://shop.example/p?id=4&utm_source=a#top', 'https://shop.example/p?id=4&gclid=b#top', 'en'],
  ['p/4.html', 'p/4.html?fbclid=x', 'en'],
  [['tea', 'iron'], ['iron', 'tea'], 'en'],
  [
    [
      { by: 'Ann', when: 'today' },
      { by: 'Bo', when: 'today' },
    ],
    [
      { by: 'Bo', when: 'yesterday' },
      { by: 'Ann', when: 'yesterday' },
    ],
    'en',
  ],
])('%j and then %j is no change', (before, after, lang) => {
  expect(differ(before, after, lang)).toBe(false);
});

test.each([
  ['Updated 3 days ago', 'Updated 1 hour ago'],
  ['Ships in 3 days', 'Ships in 5 days'],
  ['€9, 2 days ago', '€8, 3 days ago'],
  ['3 days', '4 days'],
  ['https://shop.example/p?id=4', 'https://shop.example/p?id=5'],
  [['tea', 'tea'], ['tea']],
  ['€9.00', '€900'],
  [null, ''],
])('%j and then %j is a change', (before, after) => {
  expect(differ(before, after, 'en')).toBe(true);
});
