import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MAP, toyBot } from '../sandbox/toy-bot.ts';
import { DESKTOP, openPage, PHONE } from './page.ts';

const poll = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 20_000 });

// One visit to the page at each width: every test carries on from the one before.
describe.each([
  ['phone', PHONE],
  ['desktop', DESKTOP],
])('the page on a %s', (device, viewport) => {
  let sandbox: Awaited<ReturnType<typeof openPage>>;
  const suggestions = () => sandbox.page.getByRole('listbox').locator('b').allTextContents();

  beforeAll(async () => {
    sandbox = await openPage({ launch: toyBot, viewport });
  });
  afterAll(() => sandbox.close());

  test('suggests first commands, and shows an answer with its picture inside the screen', async () => {
    const { page } = sandbox;
    const offered = ['/open door', '/attack troll', '/stock level 1', '/game start'];
    await poll(() => page.locator('main button').allTextContents()).toEqual(offered);
    await sandbox.screenshot(`${device}-empty`);
    await sandbox.press('/open door');
    const map = page.getByRole('img', { name: 'The Hall' });
    await poll(() => map.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(800);
    const frame = await map.boundingBox();
    expect(frame && frame.x + frame.width).toBeLessThan(viewport.width);
    expect(await page.locator('main strong').textContent()).toBe('cold');
    expect(await page.getByRole('button', { name: 'Flee' }).isDisabled()).toBe(true);
  });

  test("shows a private answer to its user alone, and can add a user who isn't a manager", async () => {
    const { page, messages } = sandbox;
    await sandbox.press('🔍 Search');
    await sandbox.sees('Only you can see this');
    await sandbox.screenshot(`${device}-post`);
    await page.getByRole('button', { name: 'Add a user' }).click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Ana');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Ana', pressed: true }).waitFor();
    await sandbox.send('/whoami');
    await sandbox.sees('member');
    expect(await messages.count()).toBe(2);
    await sandbox.become('Host');
    await sandbox.sees('Pressed 🔍 Search.');
    await page.getByText('Dismiss message').click();
    await page.getByText('Pressed 🔍 Search.').waitFor({ state: 'detached' });
  });

  test('completes a command, a value and an option', async () => {
    const { page, box } = sandbox;
    await box.fill('/re');
    await poll(suggestions).toEqual(['/read', '/ref flag', '/ref spawn', '/remind']);
    await sandbox.screenshot(`${device}-commands`);
    await box.fill('/att');
    await poll(suggestions).toEqual(['/attack']);
    await box.press('Tab');
    await poll(suggestions).toEqual(['Troll', 'Troglodyte', 'Giant rat', 'target:', 'weapon:']);
    await page.getByRole('option', { name: 'Giant rat' }).click();
    await poll(suggestions).toEqual(['weapon:']);
    await box.press('Tab');
    await poll(suggestions).toEqual(['Short sword', 'Torch']);
    for (const key of ['ArrowDown', 'Enter', 'Enter']) await box.press(key);
    await sandbox.sees('{"target":"giant rat","weapon":"short sword"}');
  });

  test('keeps a refused command in the box, and says why', async () => {
    await sandbox.send('/ref spawn orc count:99');
    expect(await sandbox.page.getByRole('alert').textContent()).toContain('at most 20');
    expect(await sandbox.box.inputValue()).toBe('/ref spawn orc count:99');
  });

  test('picks from a menu', async () => {
    const { page } = sandbox;
    await page.getByText('Take…').click();
    await page.getByLabel('Rope').check();
    await page.getByLabel('Key').check();
    await sandbox.press('Choose');
    await sandbox.sees('Took rope and key.');
  });

  test('cancels a form, then fills it in', async () => {
    const form = sandbox.page.getByRole('dialog');
    await sandbox.press('Join');
    await form.getByRole('button', { name: 'Cancel' }).click();
    await form.waitFor({ state: 'detached' });
    await sandbox.press('Join');
    await form.getByLabel('Character name').fill('Ilse');
    await form.getByLabel('Class').selectOption('Thief');
    await form.getByLabel('Portrait').setInputFiles({ name: 'ilse.png', mimeType: 'image/png', buffer: MAP });
    await sandbox.screenshot(`${device}-form`);
    await form.getByRole('button', { name: 'Submit' }).click();
    await sandbox.sees('Ilse the thief (Onward; ilse.png)');
    await form.waitFor({ state: 'detached' });
  });

  test('uploads a file', async () => {
    const { page, box } = sandbox;
    await box.fill('/read ');
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByRole('option', { name: 'file:' }).click(),
    ]);
    await chooser.setFiles({ name: 'old crypt.md', mimeType: 'text/markdown', buffer: Buffer.from('Bones.') });
    await poll(() => box.inputValue()).toBe('/read file:@old_crypt.md ');
    await box.press('Enter');
    await sandbox.sees('old_crypt.md: Bones.');
  });

  test('skips ahead to a deadline', async () => {
    await sandbox.send('/remind');
    await sandbox.sees('in 1 day');
    await sandbox.page.getByLabel('Skip ahead').selectOption('25 hours');
    await sandbox.sees('@Host, your turn.');
    await sandbox.sees('1 hour ago');
  });

  test("never takes a user's text for HTML", async () => {
    const markup = '<img src=x onerror=alert(1)><b>bold</b>';
    await sandbox.send(`/say "${markup} [link](javascript:alert(1))"`);
    await sandbox.sees(markup);
    expect(await sandbox.messages.last().locator('.text *').count()).toBe(0);
  });

  test('shows an edit in place', async () => {
    await sandbox.press('Close');
    await poll(() => sandbox.messages.first().textContent()).toContain('The door is shut.');
    expect(await sandbox.page.getByText('The Hall').count()).toBe(0);
    await sandbox.screenshot(`${device}-end`);
  });
});
