import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { packagePath } from '../../src/package-root.ts';
import { type Launch, Session } from '../../src/sandbox/session.ts';
import { servePage } from '../../src/sandbox/web/server.ts';
import { delvepost } from '../support/channel.ts';

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1100, height: 760 };

export function findChromium(): string {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const path = process.env.CHROMIUM_PATH ?? onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('The browser tests need chromium on PATH, or CHROMIUM_PATH.');
  return path;
}

/**
 * Builds the sandbox page and opens it in Chromium, with Delvepost behind it unless another bot is given.
 * Closing throws if the page had an error or asked another host for anything, or if the bot did wrong.
 */
export async function openPage({ launch, viewport = DESKTOP }: { launch?: Launch; viewport?: typeof PHONE } = {}) {
  execFileSync(process.execPath, [packagePath('scripts/build-page.mjs')]);
  const browser = await chromium.launch({ executablePath: findChromium() });
  const session = await Session.open({ launch: launch ?? (await delvepost()) });
  const server = await servePage(session, 0);
  const page = await browser.newPage({ viewport, locale: 'en-GB', timezoneId: 'UTC' });
  page.setDefaultTimeout(20_000);

  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (entry) => entry.text().includes('Content Security Policy') && problems.push(entry.text()));
  await page.route(
    (url) => url.origin !== server.origin,
    (route) => {
      problems.push(`The page asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  await page.goto(server.origin);

  const box = page.getByRole('combobox', { name: 'Command' });

  /** Does something in the page, and waits until the bot has finished with it. */
  async function settle(act: () => Promise<unknown>) {
    const reply = page.waitForResponse(
      (response) => response.url().includes('/act?') && response.request().postDataJSON().kind !== 'suggest',
    );
    await act();
    problems.push(...((await (await reply).json()).faults ?? []));
  }

  async function close() {
    await browser.close();
    await server.close();
    await session.close();
    problems.push(...session.takeFaults().map(({ message }) => message));
    if (problems.length > 0) throw new Error(problems.join('\n'));
  }

  return {
    page,
    session,
    box,
    messages: page.locator('discord-message'),
    /** Waits until the channel shows this text. */
    sees: (text: string | RegExp) => page.locator('main').getByText(text).last().waitFor(),
    async send(line: string) {
      await box.fill(line);
      await settle(() => box.press('Enter'));
    },
    /** Presses the newest button with this label. */
    press: (label: string | RegExp) =>
      settle(() => page.locator('main').getByRole('button', { name: label, exact: true }).last().click()),
    become: (user: string) => page.getByRole('navigation').getByRole('button', { name: user, exact: true }).click(),
    /** Saves test-results/NAME.png. */
    screenshot: (name: string) => page.screenshot({ path: packagePath('test-results', `${name}.png`) }),
    close,
    [Symbol.asyncDispose]: close,
  };
}
