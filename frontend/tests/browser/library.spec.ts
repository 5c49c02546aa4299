import { expect, test } from '../support/app';
import { expectAccessible } from '../support/axe';

test('the library is searched and filtered, and an exercise leads to its alternatives', async ({ app, page }) => {
  await app.open({ profile: { equipment: 'dumbbell', injuries: 'knee' } });
  await app.call('say', { text: 'squat 3x5 at 80kg yesterday' });
  await app.call('say', { text: 'squat 3x5 at 85kg' });
  await app.go('Library');
  const search = app.main.getByRole('searchbox');
  const rows = app.main.getByRole('listitem');

  await search.fill('后蹲');
  await expect(rows.first()).toContainText('Barbell back squat');
  await search.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await search.fill('squats');
  await expect(rows.first()).toContainText('Stresses your knee');
  await expectAccessible(page);

  await app.main.getByLabel('Only what I can do').check();
  await expect(rows.filter({ hasText: 'Chair squat' })).toBeVisible();
  await expect(rows.filter({ hasText: /Barbell|Goblet squat/ })).toHaveCount(0);
  await app.main.getByRole('button', { name: 'Clear' }).click();
  await app.main.getByLabel('Type').selectOption('Squat');
  await app.main.getByRole('combobox', { name: 'Equipment' }).selectOption('Barbell');
  await search.press('ArrowDown');
  await page.keyboard.press('Enter');

  await expect(app.main.getByRole('heading', { name: 'Barbell back squat' })).toBeFocused();
  await expect(app.main).toContainText('Knee · yours is sore');
  await expectAccessible(page);
  await app.main.getByRole('radio', { name: 'Your history' }).check();
  await expect(app.main.getByRole('slider')).toHaveAttribute('aria-valuetext', /3 × 5 at 85 kg, Record/);
  await expectAccessible(page);
  await app.main.getByRole('radio', { name: 'Guide' }).check();
  await app.main.getByRole('button', { name: 'Paused squat' }).click();
  await expect(app.main.getByRole('heading', { name: 'Paused squat' })).toBeInViewport();
  await app.main.getByRole('button', { name: 'All exercises' }).click();
  await expect(app.main.getByRole('button', { name: /^Paused squat/ })).toBeFocused();
});

test('an exercise of one’s own is added, edited, deleted and brought back', async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.open();
  await app.go('Library');
  await app.main.getByRole('searchbox').fill('Sandbag <b>heave</b>');
  await app.main.getByRole('button', { name: 'Add an exercise of your own' }).click();
  await page.keyboard.press('Enter');
  await expect(app.main.getByRole('alert')).toContainText('primary muscle');
  await app.main.getByRole('group', { name: 'Primary muscles' }).getByRole('button', { name: 'Glutes' }).click();
  await expectAccessible(page);
  await app.main.getByRole('button', { name: 'Save' }).click();
  await expect(app.main.getByRole('heading', { level: 1 })).toHaveText('Sandbag <b>heave</b>');

  await app.main.getByRole('button', { name: 'Edit this exercise' }).click();
  await app.main.getByLabel('Name').fill('Sandbag heave');
  await page.keyboard.press('Enter');
  await app.main.getByRole('button', { name: 'Delete this exercise' }).click();
  await expect(app.main).toContainText('No exercise matches');
  await app.toast('Undo').click();
  await app.main.getByRole('button', { name: 'Clear' }).click();
  await app.main.getByLabel('My own').check();
  await expect(app.main.getByRole('listitem')).toHaveText([/Sandbag heave\s+Glutes/]);
});

test('“Watch how” hands the browser a search on the site for the language or the setting', async ({ app, page }) => {
  await app.open();
  await app.call('exercises.save', { name: 'Heave & (toss) #2', primary_muscles: ['glutes'] });
  await page.evaluate(() => {
    window.runtime.BrowserOpenURL = (url) => void (document.body.dataset.opened = url);
  });
  const expectOpens = async (name: string, url: string | RegExp) => {
    await app.main.getByRole('button', { name, exact: true }).click();
    await expect(page.locator('body')).toHaveAttribute('data-opened', url);
  };
  await app.go('Library');
  await app.main.getByRole('button', { name: /^Heave/ }).click();
  const query = 'Heave%20%26%20%28toss%29%20%232%20proper%20form';
  await expectOpens('Watch how', `https://www.youtube.com/results?search_query=${query}`);
  await expectOpens('Bilibili', `https://search.bilibili.com/all?keyword=${query}`);

  await app.call('profile.set', { values: { language: 'zh' } });
  await expectOpens('看示范视频', new RegExp(`bilibili.*${encodeURIComponent('动作教学')}$`));
  await app.call('settings.set', { values: { video_site: 'youtube' } });
  await expect(app.main.getByRole('button', { name: '哔哩哔哩' })).toBeVisible();
  await expectOpens('看示范视频', /youtube/);
});
