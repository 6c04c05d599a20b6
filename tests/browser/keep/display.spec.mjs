import { expect, test } from "../fixtures.mjs";
import { addNote, button, closePanels, goToTab, play, press, startSample, stepHeading } from "./app.mjs";

async function openDisplay(page) {
  await startSample(page);
  const [display] = await Promise.all([page.waitForEvent("popup"), press(page, "Menu", /^Table display/)]);
  await closePanels(page);
  await expect(stepHeading(display)).toHaveText("Ready to set out");
  return display;
}

test("the table display follows steps and undo, and survives a reload", async ({ page }) => {
  const display = await openDisplay(page);

  await play(page, 1);
  await expect(stepHeading(display)).toHaveText("12 miles along King’s Road");
  await display.reload();
  await expect(
    display
      .getByRole("img", { name: /12 of 74 miles/ })
      .locator("svg")
      .first(),
  ).toBeVisible();
  await press(page, "Undo");
  await expect(stepHeading(display)).toHaveText("Ready to set out");
  await expect(button(page, "DM view")).toBeVisible();
});

test("the table display shows no secret note, and no sign that the party is lost", async ({ page }) => {
  const display = await openDisplay(page);
  await addNote(page, "The guide is a spy", { secret: true });
  await goToTab(page, "Route");
  await press(page, "Adjust place and time");
  await page.getByRole("textbox", { name: /off course/i }).fill("7");
  await page.getByRole("checkbox", { name: /lost/i }).check();
  await page.getByRole("dialog").locator("[type=submit]").click();
  await closePanels(page);
  await goToTab(page, "Travel");
  const astray = /\blost\b|off course/i;
  await expect(page.locator("body")).toContainText(astray);

  await play(page, 1);

  await expect(display.getByRole("banner")).toContainText("11:00");
  const markup = await display.locator("body").innerHTML();
  expect(markup).not.toContain("The guide is a spy");
  expect(markup).not.toMatch(astray);
});

test("the table display has room for six on a small TV and a large one", async ({ page }) => {
  const display = await openDisplay(page);
  for (const [width, height] of [
    [1280, 720],
    [1440, 900],
    [1920, 1080],
  ]) {
    await display.setViewportSize({ width, height });
    await expect(display.getByText("Thistle")).toBeInViewport({ ratio: 1 });
    await expect.poll(() => display.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  }
});
