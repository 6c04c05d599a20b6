// The browser's back button.
import { expect, onlyOn, test } from "./fixtures.mjs";

onlyOn("phone");

test("Back closes a panel, then leaves a tab, then the journey, and undoes nothing", async ({ app, page }) => {
  await app.startSample();
  await app.travel();
  await app.tab("Party");
  await app.open("Maren");
  await expect(app.panel.root).toBeVisible();

  await page.goBack();
  await expect(app.panel.root).toBeHidden();
  await expect(app.heading("The party")).toBeVisible();
  await page.goBack();
  await expect(app.step).toSay("12 miles along King’s Road");
  await page.goBack();
  await expect(app.button("New journey")).toBeVisible();
  await page.goForward();
  await expect(app.header).toSay("11:00", "62 mi to go");
});

test("a panel closed by its button leaves no step for Back to take", async ({ app, page }) => {
  await app.startSample();
  await app.press("More");
  await app.panel.press("Close");
  await expect(app.panel.root).toBeHidden();
  await expect.poll(() => page.evaluate(() => history.state)).toBeNull();
  await page.goBack();
  await expect(app.button("New journey")).toBeVisible();
});
