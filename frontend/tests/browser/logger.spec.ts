import { expect, test, type App } from '../support/app';
import { expectAccessible } from '../support/axe';

const LIFTER = { goal: 'muscle', experience: 'intermediate', equipment: 'gym', training_days: 'mon,wed,fri' };

const button = (app: App, name: string) => app.main.getByRole('button', { name, exact: true }).first();
const cards = (app: App) => app.main.getByRole('group').filter({ has: app.page.getByRole('heading') });

/** Opens the logger on a repeat of yesterday's bench press and row. */
async function repeatYesterday(app: App) {
  await app.open({ profile: LIFTER });
  await app.call('say', { text: 'yesterday bench 3x8 at 60kg, barbell row 3x8 at 50kg' });
  await app.go('Training');
  await app.main.getByRole('radio', { name: 'History' }).click();
  await button(app, 'Repeat this workout').click();
  return { bench: cards(app).first(), row: cards(app).last() };
}

test('Enter alternates within a superset, and a grind lightens the sets that follow', async ({ app, page }) => {
  const { bench, row } = await repeatYesterday(app);
  await expect(bench).toContainText(/Each side\s*20/);
  await row.getByRole('button', { name: /^Superset/ }).click();
  await bench.getByLabel('Weight, set 1').focus();
  for (const key of ['7', '0', 'Tab', '6', 'Tab', '2', 'Enter']) await page.keyboard.press(key);
  await expect(bench.getByLabel('Reps, set 1')).toHaveValue('6');
  await expect(row.getByLabel('RIR, set 1')).toBeFocused();
  await expect(page.getByRole('timer')).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(bench.getByLabel('RIR, set 2')).toBeFocused();
  await expect(page.getByRole('timer')).toBeVisible();

  await row.getByRole('group', { name: 'Reps left in set 1' }).getByRole('button', { name: '0' }).click();
  await expect(row.getByLabel('Weight, set 2')).not.toHaveValue('50');
  await expect(row.getByRole('status')).toContainText('kg');
  await button(app, 'Skip').click();
  await expect(page.getByRole('timer')).toBeHidden();

  await row.getByRole('button', { name: 'It hurts' }).click();
  await row.getByRole('button', { name: 'Lower back' }).click();
  await expect(cards(app)).toHaveCount(3);
  await expectAccessible(page);
  await app.toast('Undo').click();
  await expect(cards(app)).toHaveCount(2);
  await expect(row.getByRole('checkbox')).toHaveCount(3);
});

test('a half-entered workout outlasts a refresh, a discard and a killed program', async ({ app, page }) => {
  await app.open({ profile: LIFTER });
  await button(app, 'Log').click();
  const card = cards(app).first();
  await card.getByLabel('Done, set 1').check();
  await card.getByLabel('Weight, set 2').focus();
  await Promise.all([page.keyboard.type('62.', { delay: 200 }), app.command.run('say', 'ate 2 eggs')]);
  await expect(app.lastTurn).toContainText('eggs');
  await button(app, 'Discard this workout').click();
  await expect.poll(async () => (await app.command.export()).draft).toBeNull();
  await app.toast('Undo').click();
  await page.getByLabel('Note on the workout').fill('Busy gym');
  await expect
    .poll(async () => (await app.command.export()).draft)
    .toMatchObject({ note: 'Busy gym', rest_ends: expect.any(String) });

  await app.quit('SIGKILL');
  await app.launch();
  await button(app, 'Continue logging').click();
  await expect(card.getByLabel('Weight, set 2')).toHaveValue('62.');
  await expect(card.getByLabel('Done, set 1')).toBeChecked();
});

test('finishing asks about a typo, announces records, and can be undone', async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const { bench } = await repeatYesterday(app);
  await bench.getByLabel('Weight, set 1').fill('650');
  await bench.getByLabel('Kind, set 3').selectOption('Drop set');
  await bench.getByRole('button', { name: 'Note' }).click();
  await page.keyboard.type('Paused reps');
  await button(app, 'All as planned').click();
  await button(app, 'Easy').click();
  await expectAccessible(page);
  await button(app, 'Finish').click();
  await expect(page.getByRole('dialog')).toContainText('650');
  await button(app, 'Go back and fix').click();
  await bench.getByLabel('Weight, set 1').fill('65');
  await button(app, 'Finish').click();
  await expect(page.getByRole('region', { name: 'Workout saved' })).toContainText(/1 new record.*Next time/s);
  await expectAccessible(page);

  await button(app, 'Undo').click();
  await expect(bench.getByLabel('Weight, set 1')).toHaveValue('65');
  await button(app, 'Finish').click();
  await button(app, 'Close').click();
  await expect(app.main).toContainText('RPE 4 · Easy');
  await app.main.getByRole('button', { name: /drop set.*Paused reps/ }).click();
  await app.main.getByLabel('Reps, set 3').fill('12');
  await expectAccessible(page);
  await button(app, 'Save').click();
  await expect
    .poll(async () => (await app.command.export()).workouts.at(-1)?.exercises[0]?.sets[2])
    .toMatchObject({ reps: 12, kind: 'drop' });
});

test('the history pages back', async ({ app }) => {
  await app.open();
  for (let day = 1; day <= 22; day++)
    await app.call('say', { text: `2026-02-${String(day).padStart(2, '0')} squat 3x5 at 80kg` });
  await app.go('Training');
  await app.main.getByRole('radio', { name: 'History' }).click();
  await expect(app.main.getByRole('group')).toHaveCount(20);
  await button(app, 'Show earlier workouts').click();
  await expect(app.main.getByRole('group')).toHaveCount(22);
});
