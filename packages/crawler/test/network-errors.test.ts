import { expect, it } from 'vitest';
import { networkError } from '../src/network-errors.js';

// These cannot be provoked on loopback, so the errors are made up.
it.each([
  ['ENOTFOUND', 'Unknown host shop.test'],
  ['EHOSTUNREACH', 'shop.test cannot be reached'],
  ['DEPTH_ZERO_SELF_SIGNED_CERT', 'certificate of shop.test is not trusted'],
])('puts %s in plain words', (code, words) => {
  const cause = Object.assign(new Error('failed'), { code });
  expect(networkError(new URL('https://shop.test/'), cause)).toMatchObject({
    code: 'connection',
    message: expect.stringContaining(words),
    cause,
  });
});
