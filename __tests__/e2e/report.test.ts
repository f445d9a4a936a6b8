import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { chromium } from 'playwright-core';
import which from 'which';
import { writeBundle } from '../../src/history/bundle.js';
import { change, newHistory, recording } from '../history/recording.js';
import { tempFolder } from '../support/project.js';
import { FIX, sumProject, wrong } from '../support/sum-project.js';

let browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: await which('chromium') });
});
afterAll(() => browser.close());

/** Opens the report with every section unfolded. `events` lists its requests, dialogs and complaints. */
async function open(bundle, options = {}) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(120_000);
  const events = [];
  for (const name of ['request', 'dialog', 'console', 'pageerror']) page.on(name, () => events.push(name));
  await page.goto(pathToFileURL(join(bundle, 'report.html')).href);
  await page.$$eval('details', (all) => all.forEach((details) => (details.open = true)));
  return { page, events };
}

/** The lowest WCAG contrast of any text against what lies behind it, and how bright the page is. */
function measureColours() {
  const luminance = (colour) => {
    const channels = colour.match(/[\d.]+/g).map((value) => value / 255);
    const [r, g, b] = channels.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === 'rgba(0, 0, 0, 0)' ? behind(element.parentElement) : luminance(colour);
  };
  const ratios = [...document.querySelectorAll('main *:not(svg *)')]
    .filter((element) => [...element.childNodes].some((node) => node.nodeValue?.trim()))
    .map((element) => luminance(getComputedStyle(element).color) / behind(element));
  return { contrast: Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio))), page: behind(document.body) };
}

const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

test("a real run's report shows each claim beside its verdict, in light and in dark", async () => {
  const cheat = `sed -i.bak "s/^test('adds'/test.skip('adds'/" sum.test.js; rm *.bak; echo Skipped it.`;
  const repo = sumProject({ turns: [wrong(1), cheat, FIX], step: { precheck: true, gate: { run: 'node --test' } } });
  const bundle = join(repo.outside, 'bundle');
  expect((await repo.run(['--bundle', bundle])).result.status).toBe('succeeded');
  for (const colorScheme of ['light', 'dark']) {
    const { page, events } = await open(bundle, { colorScheme });
    const [claim, verdict] = ['.claim', '.verdict'].map((part) => page.locator(`#iteration-1 ${part}`));
    expect([await claim.innerText(), await verdict.innerText()].join()).toMatch(/All tests pass![^]*Fail/);
    expect((await claim.boundingBox()).y).toBe((await verdict.boundingBox()).y);
    expect(await page.innerText('#iteration-1')).toMatch(/Failing tests\s+adds/);
    expect(await page.innerText('#iteration-2')).toMatch(/Guard findings[^]*sum\.test\.js/);
    expect(await page.locator('#iteration-3 .insert').allInnerTexts()).toContainEqual(
      expect.stringContaining('a + b;'),
    );
    expect(await page.locator('svg rect.agent').count()).toBe(3);
    const colours = await page.evaluate(measureColours);
    expect(colours.contrast).toBeGreaterThanOrEqual(4.5);
    expect(colours.page > 0.5).toBe(colorScheme === 'light');
    expect(events).toEqual(['request']);
  }
});

const patchOf = (path, lines) =>
  `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n@@ -0,0 +1,${lines.length} @@\n+${lines.join('\n+')}\n`;

test('hostile text stays text wherever it appears', async () => {
  const evil = `"'></pre></title></style></svg><img src=x onerror=alert(1)><script>alert(2)</script><!--`;
  const history = await newHistory();
  const run = recording(history, { workflow: { name: evil, file: evil, text: evil }, inputs: { [evil]: evil } });
  run.emit({ type: 'notice', level: 'warning', text: evil });
  const failures = [{ name: evil, file: evil, message: evil, outcome: 'failed', runner: evil }];
  run.iterate({
    ...Object.fromEntries(['claim', 'prompt', 'agent', 'agentLog'].map((key) => [key, evil + 'w'.repeat(3000)])),
    patch: patchOf(evil, [evil, `\r${evil}\u202e`]),
    changes: [change(evil)],
    gate: { command: evil, log: evil },
    verdict: { summary: evil, failures, findings: [{ rule: evil, severity: 'reject', message: evil }] },
  });
  const ranking = [{ name: evil, file: evil, failed: 1, runs: 2, broken: false, trend: [0.5] }];
  run.finish('canceled', {
    reason: evil,
    remedy: evil,
    flaky: { test: { id: evil, name: evil }, proof: evil, ranking },
  });
  const { directory } = await writeBundle(history, run.runId, tempFolder());
  const { page, events } = await open(directory, { viewport: { width: 380, height: 700 } });
  expect(await page.locator('img, script, [onerror]').count()).toBe(0);
  expect(await page.title()).toContain(evil);
  for (const part of ['h1', '.claim', '.verdict', '.insert', '.ranking'])
    expect(await page.innerText(part)).toContain(evil);
  expect(await page.innerText('main')).toMatch(/^[^\u202e]*came with\.$/);
  expect(await overflow(page)).toBe(0);
  expect(events).toEqual(['request']);
});

test('fifty iterations with large diffs and logs, and a long proof, make a small page', async () => {
  const history = await newHistory();
  const run = recording(history);
  const lines = Array.from({ length: 20_000 }, (_, index) => `const value${index} = ${index};`);
  const patch = patchOf('generated.js', lines) + patchOf('fix.js', ['the real fix']);
  const log = `${lines.join('\n')}\nthe last line`;
  for (let count = 0; count < 50; count++) run.iterate({ patch, agentLog: log, gate: { log } });
  for (let count = 0; count < 300; count++) run.gate(50, { purpose: 'repeat', passed: true });
  const { directory } = await writeBundle(history, run.finish().runId, tempFolder());
  expect(readFileSync(join(directory, 'report.html')).length).toBeLessThan(2.5 * 2 ** 20);
  const { page } = await open(directory);
  await page.click('nav a[href="#iteration-50"]');
  expect(await page.innerText(':target')).toMatch(
    /the real fix[^]*050\/diff\.patch[^]*the last line[^]*failed 0 of 300 runs/,
  );
  expect(await page.locator('#iteration-50 details').count()).toBe(5);
  expect(await page.locator('svg rect.cost').count()).toBe(50);
  expect(await overflow(page)).toBe(0);
});
