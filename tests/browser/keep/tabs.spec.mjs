import { expect, test } from "../fixtures.mjs";
import {
  addNote,
  comeBack,
  field,
  goHome,
  journal,
  openJourney,
  play,
  press,
  SAMPLE,
  shelved,
  startSample,
  stepHeading,
} from "./app.mjs";
import { acceptWrites, journeyId, refuseWrites, storedSaves } from "./storage.mjs";

/** A second tab on the same journey. A frozen one hears nothing of what the first writes. */
async function secondTab(page, { isFrozen = false } = {}) {
  const tab = await page.context().newPage();
  if (isFrozen) await tab.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await tab.goto(page.url());
  await expect(stepHeading(tab)).toHaveText(await stepHeading(page).innerText());
  return tab;
}

test.beforeEach(({ page }) => startSample(page));

test("two tabs on one journey follow each other's typing, steps and undo", async ({ page }) => {
  const tab = await secondTab(page);

  await field(page, /^Maren: /).fill("17");
  await expect(field(tab, /^Maren: /)).toHaveValue("17");
  await play(page, 1);
  await expect(stepHeading(tab)).toHaveText(/^12 miles/);
  await play(tab, 2);
  await expect(stepHeading(page)).toHaveText(/^Afternoon leg/);
  await press(page, "Undo");
  await expect(stepHeading(tab)).toHaveText(/^Midday break/);
});

test("a stale tab catches up rather than overwrite a newer step", async ({ page }) => {
  const stale = await secondTab(page, { isFrozen: true });
  await play(page, 3);
  const saved = await storedSaves(page);
  await expect.poll(() => storedSaves(stale)).toEqual(saved);

  await play(stale, 1);

  await expect(stale.getByText("Another tab had moved this journey on.")).toBeVisible();
  expect(await storedSaves(stale)).toEqual(saved);
  expect(await journal(stale)).toBe(await journal(page));
});

test("a tab with unsaved steps keeps them in a copy if another has moved on", async ({ page }) => {
  const [id, unsaved] = [journeyId(page), await secondTab(page)];
  await refuseWrites(unsaved, /^wayfare:/);
  await addNote(unsaved, "Written in the second tab");
  await play(page, 1);
  const saved = await storedSaves(page, id);

  await acceptWrites(unsaved);
  await unsaved.getByText("this tab’s steps are kept in a copy").waitFor();

  expect(await storedSaves(unsaved, id)).toEqual(saved);
  await goHome(page);
  await openJourney(page, `${SAMPLE} (this tab)`);
  expect(await journal(page)).toContain("Written in the second tab");
});

test("two tabs on two journeys do not meet", async ({ page, context }) => {
  const tab = await context.newPage();
  await startSample(tab, { sample: "Try a Middle-earth sample" });
  await field(page, /^Maren: /).fill("17");
  const saved = await storedSaves(page, journeyId(page));

  await play(tab, 3);
  await comeBack(page);

  await expect(field(page, /^Maren: /)).toHaveValue("17");
  expect(await storedSaves(page, journeyId(page))).toEqual(saved);
  await goHome(tab);
  await expect(shelved(tab, SAMPLE)).toHaveCount(1);
});
