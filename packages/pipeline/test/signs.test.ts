import { tokensOf } from '@ternary/wrapper';
import { expect, test } from 'vitest';
import { scriptedPager } from '../src/partial/signs.js';
import { totalInMarkup } from '../src/partial/totals.js';

test.for([
  ['', '<div id="pager"></div>', 0, true],
  ['', '<nav class="list-pagination" data-size="9"> </nav>', 0, true],
  ['', '<ul class="pagination"></ul>', 0, false],
  ['', '<div id="pager"><b>1</b></div>', 0, false],
  [
    '',
    '<input type="hidden" id="perPage" value="9"><input type="hidden" id="totalProductCount" value="64">',
    64,
    false,
  ],
  ['data-total="30"', '', 30, false],
  ['', '<div data-results-count="12"></div>', 12, false],
  ['', '<div class="cart" data-total="49" data-item-count="2"></div>', 0, false],
  ['', '<input type="hidden" name="total_pages" value="20">', 0, false],
] as const)('a list of nine with %j, and %j after it', ([attributes, after, total, isScripted]) => {
  const tokens = tokensOf({ content: `<ol ${attributes}>${'<li>Tea</li>'.repeat(9)}</ol>${after}<script></script>` });
  const from = tokens.nextElement('li', 0);
  const list = { from, last: from + 24, to: from + 27, records: 9 };
  expect([totalInMarkup(tokens, list), scriptedPager(tokens, list) !== undefined]).toEqual([total, isScripted]);
});
