import { setOut, travelTo } from "../../../scripts/lib/bench/journeys.mjs";
import { expect, test } from "../fixtures.mjs";
import { button, download, field, goHome, journal, openJourney, play, press, SAMPLE, startSample } from "./app.mjs";
import { journeyId, store, storedSaves } from "./storage.mjs";

const RIVER = "Westmarch to Southhaven";
const cutShort = (text) => text.slice(0, -12);

/** Rewrites the open journey's keys that match, once it is closed. Returns its id and what is then stored. */
async function spoil(page, keys, change) {
  const id = journeyId(page);
  await goHome(page);
  for (const [key, text] of Object.entries(await storedSaves(page, id))) {
    if (keys.test(key)) await store(page, key, change(text));
  }
  await page.reload();
  return { id, stored: await storedSaves(page, id) };
}

for (const { fault, keys, change, words } of [
  { fault: "a damaged head", keys: /:head$/, change: cutShort, words: "This save is damaged" },
  {
    fault: "a newer format",
    keys: /./,
    change: (text) => text.replace(/^\d+/, "99"),
    words: "comes from a newer Wayfare",
  },
]) {
  test(`a save with ${fault} is kept as it is, downloads, and stops no other`, async ({ page }) => {
    await startSample(page, { sample: "Try a Middle-earth sample" });
    await startSample(page);
    await play(page, 1);
    const address = page.url();
    const { id, stored } = await spoil(page, keys, change);
    await expect(page.getByText(words)).toBeVisible();

    const { text } = await download(page, button(page, "Download it"));
    for (const [key, value] of Object.entries(stored)) expect(text).toContain(`${key} ${value}\n`);

    await page.goto(address);
    await expect(page.getByText("That journey cannot be read.")).toBeVisible();
    await openJourney(page, RIVER);
    await play(page, 2);
    await expect(button(page, "Undo")).toBeEnabled();
    expect(await storedSaves(page, id)).toEqual(stored);
  });
}

test("a save that lost its head is recovered whole, into a copy", async ({ page }) => {
  await startSample(page);
  await play(page, 3);
  const history = await journal(page);
  const { id, stored } = await spoil(page, /:head$/, cutShort);

  await press(page, "Recover what can be read", /\(recovered\) Day/);

  expect(await journal(page)).toBe(history);
  expect(await storedSaves(page, id)).toEqual(stored);
});

test("a save with damaged later steps is recovered as far as they begin", async ({ page }) => {
  await page.goto("./");
  await setOut(page, 2);
  await travelTo(page, 13);
  const { id, stored } = await spoil(page, /:2-/, cutShort);

  await press(page, /Day 13 ·/, "Recover what can be read");
  await expect(page.getByText("Recovered as far as it could be read: 32 steps.")).toBeVisible();
  await press(page, /\(recovered\) Day/);

  await expect(button(page, "Undo")).toBeEnabled();
  expect(await storedSaves(page, id)).toEqual(stored);
});

test("a damaged form, draft or preference does not keep a journey shut", async ({ page }) => {
  await startSample(page);
  await play(page, 1);
  const [id, history] = [journeyId(page), await journal(page)];
  for (const key of ["prefs", "draft", `${id}:form`, `${id}:panels`]) await store(page, `wayfare:${key}`, "1.nonsense");

  await page.reload();

  await expect(page).toHaveTitle(`${SAMPLE} · Wayfare`);
  expect(await journal(page)).toBe(history);
  await goHome(page);
  await press(page, "New journey");
  await expect(field(page, "Name 1")).toBeEmpty();
});
