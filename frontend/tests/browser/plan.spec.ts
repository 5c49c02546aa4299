import { readFile } from 'node:fs/promises';
import type { Locator } from '@playwright/test';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import type { Sheet } from '../../src/api/types';
import { expect, test } from '../support/app';
import { expectAccessible } from '../support/axe';

const LIFTER = { goal: 'muscle', equipment: 'gym', training_days: 'mon,wed,fri' };

/** Reads a QR code from the pixels on the screen, as a camera would. */
async function scan(code: Locator) {
  // Left to itself, the reader would download this file.
  const wasm = await readFile(new URL(import.meta.resolve('zxing-wasm/reader/zxing_reader.wasm')));
  prepareZXingModule({ overrides: { wasmBinary: Uint8Array.from(wasm).buffer } });
  return (await readBarcodes(await code.screenshot(), { formats: ['QRCode'] }))[0]?.text ?? '';
}

test('an exercise is swapped, a day edited and a routine kept, each with a way back', async ({ app, page }) => {
  await app.open({ profile: LIFTER });
  await app.go('Training');
  const day = app.main.getByRole('region');
  const dialog = page.getByRole('dialog');
  const swap = day.getByRole('button', { name: /^Swap/ }).first();
  const first = (await swap.getAttribute('aria-label')) ?? '';
  await expectAccessible(page);

  await swap.click();
  await dialog.getByRole('listitem').getByRole('button').first().click();
  await expect(swap).not.toHaveAccessibleName(first);
  await app.toast('Undo').click();
  await expect(swap).toHaveAccessibleName(first);

  await day.getByRole('button', { name: 'Edit this day' }).click();
  await dialog.getByLabel(/^Sets/).first().fill('99');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByRole('alert')).toContainText('99');
  await expectAccessible(page);
  await dialog.getByLabel(/^Sets/).first().fill('5');
  await dialog.getByLabel(/^Reps/).first().fill('7');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(day).toContainText('5 × 7');

  await page.getByRole('button', { name: 'Make my own routine' }).click();
  await dialog.getByRole('button', { name: 'Start empty' }).click();
  await dialog.getByLabel('Name of the workout').fill('Garage');
  await dialog.getByRole('combobox').fill('push-up');
  await dialog.getByRole('option').first().click();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(day).toHaveAccessibleName('Garage');
  await page.getByRole('button', { name: 'Go back to Spotter’s plan' }).click();
  await expect(swap).toHaveAccessibleName(first);
});

test('a rest day shows the next workout, and can be trained anyway', async ({ app, page }) => {
  await app.open();
  await app.go('Settings');
  await page.getByRole('button', { name: 'Full gym' }).click();
  await page.getByRole('button', { name: 'Fri', exact: true }).click();
  await page.getByRole('radio', { name: 'lb' }).click();
  await expect(page.getByLabel('Height in feet')).toBeVisible();
  await page.getByLabel('Dumbbells you own').fill('10, 5kg, 25');
  await page.getByLabel('Dumbbells you own').press('Enter');
  await expect(page.getByLabel('Dumbbells you own')).toHaveValue('11.02, 22.05, 25');
  await expect(page.getByRole('button', { name: 'Smith machine' })).toHaveAttribute('aria-pressed', 'true');

  await app.go('Today');
  await expect(page.getByRole('region', { name: 'Training' })).toContainText(/Rest day.*Next: Fri/s);
  await app.go('Training');
  await page.getByRole('button', { name: 'Train today anyway' }).click();
  await expect(app.main).toContainText('Main work');
});

for (const language of ['en', 'zh']) {
  test(`the workout goes to the gym as text, on paper and as a code, and comes back (${language})`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await app.open({ profile: { ...LIFTER, language } });
    await page.getByRole('button', { name: /Take to the gym|带去健身房/ }).click();
    const { result } = await page.evaluate(() => window.go.bindings.API.Call('sheet', 'plan.sheet', '{}'));
    const sheet = JSON.parse(result) as Sheet;
    const scanned = await scan(page.getByRole('img', { name: /QR|二维码/ }));
    expect(scanned).toBe(sheet.brief);
    await expectAccessible(page);

    await page.getByRole('button', { name: /Copy as text|复制文字/ }).click();
    await expect.poll(() => page.evaluate('window.runtime.ClipboardGetText()')).toBe(sheet.text);

    // The system's print dialog, which a browser cannot reach, is stood in for.
    await page.evaluate(() => {
      window.go.bindings.API.Print = () => Promise.resolve(void (document.body.dataset.printed = 'yes'));
    });
    await page.getByRole('button', { name: /Print|打印/ }).click();
    await expect(page.locator('body')).toHaveAttribute('data-printed');
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('.printout')).toBeVisible();
    await expect(page.getByRole('button')).toHaveCount(0);
    await page.emulateMedia({ media: 'screen' });

    await page.keyboard.press('Escape');
    await app.composer.fill(scanned);
    await app.composer.press('Enter');
    await expect.poll(async () => (await app.command.export()).workouts).toHaveLength(1);
  });
}

test('a workout planned in the chat is a card that opens the logger', async ({ app }) => {
  await app.open({ profile: LIFTER });
  await app.say('what should I train today?');
  await app.lastTurn.getByRole('button', { name: 'Open in Training' }).click();
  await expect(app.main).toContainText('Main work');
  await app.lastTurn.getByRole('button', { name: 'Log', exact: true }).click();
  await expect(app.main.getByRole('button', { name: 'All as planned' })).toBeVisible();
});
