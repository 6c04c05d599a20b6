import { expect, test } from "../fixtures.mjs";
import { goToTab, mainButton, play, press, startSample, stepHeading } from "../keep/app.mjs";

/** A screen reader speaks only changes within a live region that was already there, so this holds on to one. */
const announcer = (page) => page.getByRole("status").last().elementHandle();
const heard = (region) => region.evaluate((element) => (element.isConnected ? element.textContent : "(replaced)"));

for (const [sample, days] of [
  ["Try a sample journey", 1],
  ["Try a Middle-earth sample", 2],
]) {
  test(`after “${sample}”, each result is announced and each step's heading takes the focus`, async ({ page }) => {
    await startSample(page, { sample });
    await expect(stepHeading(page)).toBeFocused();
    const region = await announcer(page);

    while (!(await page.getByRole("heading", { level: 1 }).innerText()).startsWith(`Day ${days + 1}`)) {
      const [words, before] = [await mainButton(page).innerText(), await heard(region)];
      await play(page, 1);
      await expect(stepHeading(page), `after “${words}”`).toBeFocused();
      if (/^(Roll|Sleep|Camp|Take lodging)/.test(words))
        expect(await heard(region), `after “${words}”`).not.toBe(before);
      expect(await heard(region)).toMatch(/^[\dA-Z].+\./);
    }
  });
}

test("a result and its undoing are announced", async ({ page }) => {
  await startSample(page);
  const region = await announcer(page);
  await play(page, 1);
  expect(await heard(region)).toContain("12 miles along King’s Road");

  await press(page, "Undo");

  expect(await heard(region)).toBe("Undone.");
});

test("each tab is marked as current, and its heading takes the focus", async ({ page }) => {
  await startSample(page);
  for (const name of ["Party", "Route", "Journal", "Rules", "Travel"]) {
    await goToTab(page, name);
    await expect(page.getByRole("link", { name })).toHaveAttribute("aria-current", "page");
    await expect(stepHeading(page)).toBeFocused();
  }
});

test("with reduced motion, a step and a panel start no animation", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    window.motions = [];
    for (const name of ["animationstart", "transitionrun"])
      addEventListener(name, ({ target }) => window.motions.push(target.className));
  });
  await startSample(page);
  await play(page, 2);
  await press(page, "Menu", "Close");

  expect(await page.evaluate(() => window.motions)).toEqual([]);
});
