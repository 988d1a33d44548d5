// Playwright drives the browser, and Ternary learns the template from what it shows: no selectors and no wrapper file.
//
//   npm install playwright-core @ternary/wrapper
//   CHROMIUM=/usr/bin/chromium node playwright.mjs https://shop.example/kettle https://shop.example/mug
import { extract, learn } from '@ternary/wrapper';
import { chromium } from 'playwright-core';

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const pages = [];
try {
  const tab = await browser.newPage();
  for (const url of process.argv.slice(2)) {
    // Log in, click or scroll here. Ternary reads the page as it then is.
    await tab.goto(url, { waitUntil: 'networkidle' });
    pages.push({ content: await tab.content(), url: tab.url() });
  }
} finally {
  await browser.close();
}

const wrapper = learn(pages);
for (const page of pages) console.log(JSON.stringify(extract(wrapper, page)));
