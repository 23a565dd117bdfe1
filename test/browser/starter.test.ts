import { expect, test } from 'vitest';
import { DESKTOP, openPage, PHONE } from './page.ts';

test.each([
  ['phone', PHONE],
  ['desktop', DESKTOP],
])("a newcomer on a %s passes the starter's gate", async (device, viewport) => {
  await using sandbox = await openPage({ viewport });
  const { page } = sandbox;
  await sandbox.send('/open door');
  await sandbox.press('Start the adventure');
  await sandbox.sees('tall black door');
  await sandbox.screenshot(`${device}-starter-opening`);

  await sandbox.send('/open door');
  await sandbox.sees('No key, no callers');
  await sandbox.screenshot(`${device}-starter-refusal`);

  for (const label of ['Go west', 'Take', 'Go east']) await sandbox.press(label);
  await sandbox.send('/open door');
  await sandbox.sees('The Porter takes the key in its teeth');
  const map = page.getByRole('img', { name: /^Hall of Lamps/ });
  await expect.poll(() => map.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  await sandbox.screenshot(`${device}-starter-success`);
  const beat = page.getByText('The Porter takes the key');
  await expect.poll(async () => (await beat.boundingBox()).y).toBeGreaterThan(0);
  expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
});
