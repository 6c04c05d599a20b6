import { expect, test } from "../fixtures.mjs";
import { closePanels, comeBack, goHome, panel, play, press, startSample } from "./app.mjs";

const toggle = (page) => page.getByRole("checkbox", { name: "Keep the screen awake" });
const expectLocks = (page, count) => expect.poll(() => page.evaluate(() => window.locks.size)).toBe(count);

test("the screen stays awake during play if asked, and again after it was hidden or reloaded", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { release: async () => void window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
  });
  await startSample(page);
  await press(page, "Menu");
  await expectLocks(page, 0);
  await toggle(page).check();
  await expectLocks(page, 1);
  await toggle(page).uncheck();
  await expectLocks(page, 0);
  await toggle(page).check();
  await closePanels(page);

  await page.evaluate(() => window.locks.clear());
  await comeBack(page);
  await expectLocks(page, 1);
  await page.reload();
  await play(page, 1);
  await expectLocks(page, 1);
  await goHome(page);
  await expectLocks(page, 0);
});

test("a browser without wake locks is not offered one", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.wakeLock);
  await startSample(page);
  await press(page, "Menu");
  await expect(panel(page)).toBeVisible();
  await expect(toggle(page)).toBeHidden();
});
