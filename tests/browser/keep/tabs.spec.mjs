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

  await field(page, /, total$/)
    .first()
    .fill("17");
  await expect(field(tab, /, total$/).first()).toHaveValue("17");
  await play(page, 1);
  await expect(stepHeading(tab)).toHaveText(/^12 miles/);
  await play(tab, 1);
  await expect(stepHeading(page)).toHaveText(/^Afternoon leg/);
  await press(page, "Undo");
  await expect(stepHeading(tab)).toHaveText(/^Midday break/);
});

test("a stale tab catches up rather than overwrite a newer step", async ({ page }) => {
  const stale = await secondTab(page, { isFrozen: true });
  await play(page, 2);
  await expect(stepHeading(page)).toHaveText(/^Afternoon leg/);
  await page.waitForFunction(async () => !(await navigator.locks.query()).pending.length);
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
  const before = await storedSaves(page, id);
  await play(page, 1);
  await expect.poll(() => storedSaves(page, id)).not.toEqual(before);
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
  await field(page, /, total$/)
    .first()
    .fill("17");
  const saved = await storedSaves(page, journeyId(page));

  await play(tab, 3);
  await comeBack(page);

  await expect(field(page, /, total$/).first()).toHaveValue("17");
  expect(await storedSaves(page, journeyId(page))).toEqual(saved);
  await goHome(tab);
  await expect(shelved(tab, SAMPLE)).toHaveCount(1);
});

test("of two tabs that act at the same instant, one wins and nothing is left over", async ({ page }) => {
  test.setTimeout(240_000);
  await play(page, 3);
  const tabs = [page, await secondTab(page)];
  const pressAt = (tab, moment, words) =>
    tab.evaluate(
      ([moment, words]) => {
        const bar = [...document.querySelectorAll("main .actions button")];
        const wanted = bar.find((one) => one.textContent === words && !one.disabled);
        while (Date.now() < moment);
        (wanted ?? bar.find((one) => one.type === "submit")).click();
      },
      [moment, words],
    );
  const look = async (tab) => [await storedSaves(tab), await tab.getByRole("banner").innerText()];

  for (let round = 0; round < 200; round++) {
    // The journey must not reach its end, where there is nothing left to race for.
    const isFarAlong = !/Day [12] /.test(await page.getByRole("heading", { level: 1 }).innerText());
    const moment = Date.now() + 40;
    const presses = [
      ["", "Undo"],
      ["", ""],
      ["Undo", ""],
      ["Undo", "Undo"],
    ][isFarAlong ? 3 : round % 4];
    await Promise.all(tabs.map((tab, index) => pressAt(tab, moment, presses[index])));
    await expect(async () => {
      const [one, other] = await Promise.all(tabs.map(look));
      expect(one).toEqual(other);
      const parts = Object.keys(one[0]).map((key) => key.replace(/-\d+$/, ""));
      expect(new Set(parts).size).toBe(parts.length);
    }).toPass({ intervals: [30], timeout: 8000 });
  }

  await page.reload();
  await goHome(page);
  await expect(page.getByRole("button", { name: /^Manage / })).toHaveCount(1);
  await expect(page.getByText("This save is damaged")).toBeHidden();
});
