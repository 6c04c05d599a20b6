import { expect, test } from "../fixtures.mjs";
import { button, closePanels, download, field, goToTab, mainButton, play, press, startSample } from "./app.mjs";

const THREE_WEEKS = 21 * 24 * 60 * 60 * 1000;
const previously = (page) => page.getByRole("heading", { name: "Previously" });
const backupOffer = (page) => button(page, "Back up");

async function playToDay(page, day) {
  while (!(await page.getByRole("heading", { level: 1 }).innerText()).startsWith(`Day ${day} ·`)) await play(page, 1);
}

test("after three weeks a journey opens on where it stood and who is tired", async ({ page }) => {
  await startSample(page);
  await play(page, 1);
  await goToTab(page, "Party");
  await press(page, /^Torvald/, "Raise Exhaustion", "Save");
  await closePanels(page);
  await goToTab(page, "Travel");
  await page.reload();
  await expect(mainButton(page)).toBeVisible();
  await expect(previously(page)).toBeHidden();

  await page.clock.setFixedTime(Date.now() + THREE_WEEKS);
  await page.reload();

  await expect(previously(page)).toBeVisible();
  for (const words of [
    "Played 3 weeks ago",
    "on day 1 at 11:00, 12 miles from the start",
    "Torvald at 1",
    "Next: midday break",
  ]) {
    await expect(page.getByRole("main")).toContainText(words);
  }
  await press(page, "Carry on");
  await expect(previously(page)).toBeHidden();
});

test.describe("a backup", () => {
  test.beforeEach(async ({ page }) => {
    await startSample(page, { sample: "Try a Middle-earth sample" });
    await playToDay(page, 5);
    await expect(backupOffer(page)).toBeHidden();
    await playToDay(page, 6);
  });

  test("is offered on the sixth morning, and the menu says when it was made", async ({ page }) => {
    await expect(page.getByText("No backup yet.")).toBeVisible();
    await backupOffer(page).click();
    await download(page, button(page, "Download"));
    await closePanels(page);

    await expect(backupOffer(page)).toBeHidden();
    await press(page, "Menu");
    await expect(button(page, /^Export/)).toContainText("Last backup: just now.");
  });

  test("that was declined is not offered again the next morning", async ({ page }) => {
    await press(page, "Not now");
    await page.reload();
    await playToDay(page, 7);
    await expect(backupOffer(page)).toBeHidden();
  });
});

test("the first journey asks the browser to keep the site's storage", async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await page.goto("./");
  await press(page, "New journey");
  await field(page, "Name 1").fill("Ada");
  await field(page, "Distance (mi)").fill("10");
  await press(page, "Set out");

  await expect.poll(() => page.evaluate(() => window.wasAsked)).toBe(true);
});

test.describe("the Home Screen advice", () => {
  const advice = (page) => page.getByRole("heading", { name: /add Wayfare to your Home Screen/ });

  test("comes before the first journey in Safari on iOS, until it is understood", async ({ page }) => {
    await page.addInitScript(() => (navigator.standalone = false));
    await page.goto("./");
    await expect(advice(page)).toBeInViewport();

    await press(page, "I understand");
    await page.reload();
    await expect(button(page, "New journey")).toBeVisible();
    await expect(advice(page)).toBeHidden();
  });

  for (const [where, standalone] of [
    ["a Home Screen app", true],
    ["other browsers", undefined],
  ]) {
    test(`is left out in ${where}`, async ({ page }) => {
      await page.addInitScript((standalone) => (navigator.standalone = standalone), standalone);
      await page.goto("./");
      await expect(button(page, "New journey")).toBeVisible();
      await expect(advice(page)).toBeHidden();
    });
  }
});
