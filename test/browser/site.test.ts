import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { buildSite } from '../../src/codex/site/build.ts';
import { packagePath } from '../../src/package-root.ts';
import { CAMPAIGN, HOSTILE } from '../site/support.ts';
import { DESKTOP, findChromium, PHONE } from './page.ts';

const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript', '.svg': 'image/svg+xml' };

const root = mkdtempSync(join(tmpdir(), 'delvepost-site-'));
const server = createServer(({ url = '' }, response) => {
  const path = join(root, decodeURI(new URL(url, 'file:').pathname));
  const body = readFileSync(path);
  response.writeHead(200, { 'content-type': TYPES[extname(path) as '.html'] }).end(body);
});
let browser: Browser;

beforeAll(async () => {
  const content = join(root, 'content');
  for (const [name, text] of Object.entries({ ...CAMPAIGN, 'lore/hostile.md': HOSTILE })) {
    mkdirSync(dirname(join(content, name)), { recursive: true });
    writeFileSync(join(content, name), text);
  }
  await buildSite(join(root, 'our game/site'), { content });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  browser = await chromium.launch({ executablePath: findChromium() });
});

afterAll(async () => {
  await browser?.close();
  server.close();
  rmSync(root, { recursive: true });
});

describe.each([
  { name: 'phone', viewport: PHONE, origin: () => pathToFileURL(root).href },
  { name: 'desktop', viewport: DESKTOP, origin: () => `http://127.0.0.1:${(server.address() as AddressInfo).port}` },
])('the site on a $name, from disk or from a sub-path', ({ name, viewport, origin }) => {
  async function open(url: string) {
    const page = await browser.newPage({ viewport });
    const problems: string[] = [];
    page.on('pageerror', ({ message }) => problems.push(message));
    page.on('console', (entry) => entry.type() === 'error' && problems.push(entry.text()));
    onTestFinished(async () => {
      await page.close();
      expect(problems).toEqual([]);
    });
    const go = (to: string) => page.goto(`${origin()}/our%20game/site/${to}`);
    await go(url);
    const shoot = (what: string) => page.screenshot({ path: packagePath('test-results', `site-${name}-${what}.png`) });
    return { page, go, shoot };
  }

  test('is searched by name, other name, slip and text, and Back returns to the results', async () => {
    const { page, shoot } = await open('monsters/by/kind.html');
    const first = page.locator('.results b').first();
    const finds = {
      trol: 'Troll',
      fireball: 'Fire Ball',
      basalisk: 'Basilisk',
      'sword +1': 'Sword +1',
      'wet tallow': 'Wickham',
    };
    for (const [query, title] of Object.entries(finds)) {
      await page.getByRole('searchbox').fill(query);
      await expect.poll(() => first.textContent(), { timeout: 20_000 }).toBe(title);
    }
    await first.click();
    await page.getByRole('heading', { name: 'The Guttered Candle' }).waitFor();
    await page.goBack();
    await page.locator('.results mark').first().waitFor();
    await page.getByRole('searchbox').fill('innkeeper vampire');
    await page.getByText('Nothing found').waitFor();
    await page.getByRole('searchbox').fill('fire');
    await shoot('search');
  });

  test('fits the screen', async () => {
    const { page, go, shoot } = await open('index.html');
    const urls = [
      'index',
      'lore/places/wickham-town',
      'monsters/troll',
      'monsters/by/hit-dice',
      'spells/by/class/elf',
      'classes/cleric',
      'items/index',
    ];
    for (const url of urls) {
      await go(`${url}.html`);
      expect(await page.evaluate('document.documentElement.scrollWidth'), url).toBe(viewport.width);
      if (url === 'classes/cleric') await page.locator('table').scrollIntoViewIfNeeded();
      await shoot(url.replaceAll('/', '-'));
    }
  });

  test('follows the device into the dark, and remembers being told otherwise', async () => {
    const { page, shoot } = await open('lore/places/wickham-town.html');
    const isDark = async () =>
      Number(String(await page.evaluate('getComputedStyle(document.body).backgroundColor')).match(/\d+/)?.[0]) < 128;
    expect(await isDark()).toBe(false);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await isDark()).toBe(true);
    await shoot('dark');
    await page.getByRole('button', { name: 'Light or dark' }).click();
    await page.getByRole('link', { name: 'troll' }).click();
    await page.getByRole('heading', { name: 'Regeneration' }).waitFor();
    expect(await isDark()).toBe(false);
  });

  test('runs nothing from its content', async () => {
    const { page, go } = await open('lore/hostile.html');
    for (const word of ['one', 'two', 'three', 'four']) await page.getByText(word, { exact: true }).click();
    expect(await page.title()).toBe('Hostile · The Hill Roads');
    await go('lore/places/wickham-town.html');
    await expect.poll(() => page.evaluate('document.querySelector("article img").naturalWidth')).toBe(900);
    expect(await page.title()).toBe('Wickham · The Hill Roads');
  });
});
