import { expect, test } from "../fixtures.mjs";
import {
  button,
  closePanels,
  field,
  goHome,
  journal,
  openJourney,
  play,
  press,
  SAMPLE,
  shelved,
  startSample,
} from "./app.mjs";
import { storedSaves } from "./storage.mjs";

let history;

test.beforeEach(async ({ page }) => {
  await startSample(page);
  await play(page, 1);
  history = await journal(page);
  await goHome(page);
  await shelved(page, SAMPLE).click();
});

test("a journey is renamed, but not to nothing", async ({ page }) => {
  await field(page, "Name").fill(" ");
  await press(page, "Rename");
  await expect(page.getByText("A name needs 1 to 200 characters.")).toBeVisible();

  await field(page, "Name").fill("The long way round");
  await press(page, "Rename");
  await closePanels(page);
  await page.reload();

  await expect(shelved(page, "The long way round")).toBeVisible();
  await expect(shelved(page, SAMPLE)).toBeHidden();
});

test("a duplicate has the same past, and a future of its own", async ({ page }) => {
  await press(page, /^Duplicate/);
  await openJourney(page, `${SAMPLE} (copy)`);
  expect(await journal(page)).toBe(history);
  await play(page, 2);
  expect(await journal(page)).not.toBe(history);

  await goHome(page);
  await openJourney(page, SAMPLE);
  expect(await journal(page)).toBe(history);
});

test("a deleted journey is restored whole, even after a reload", async ({ page }) => {
  await press(page, /^Delete/);
  await expect(shelved(page, SAMPLE)).toBeHidden();
  await closePanels(page);
  await page.reload();

  await press(page, "Deleted (1)", `Restore ${SAMPLE}`);
  await openJourney(page, SAMPLE);
  expect(await journal(page)).toBe(history);
});

test("erasing for good asks twice, and spares other sites' keys", async ({ page }) => {
  await page.evaluate(() => localStorage.setItem("neighbour", "theirs"));
  await press(page, /^Delete/, "Deleted (1)", "Erase for good");
  expect(await storedSaves(page)).not.toEqual({});

  await press(page, "Yes, erase it");
  await expect(button(page, /^Deleted/)).toBeHidden();
  expect(await storedSaves(page)).toEqual({});
  expect(await page.evaluate(() => localStorage.neighbour)).toBe("theirs");
});

test("a saved party sets out again, and stays in the library", async ({ page }) => {
  const party = `The party of ${SAMPLE}`;
  await press(page, /^Save the party/);
  await expect(page.getByRole("heading", { name: "Your parties" })).toBeVisible();

  await openJourney(page, party);
  await expect(field(page, "Name 2")).toHaveValue("Maren");
  await field(page, "Distance (mi)").fill("30");
  await press(page, "Set out");
  await expect(page.getByRole("combobox", { name: "Maren’s job" })).toBeVisible();

  await goHome(page);
  await expect(shelved(page, party)).toBeVisible();
});
