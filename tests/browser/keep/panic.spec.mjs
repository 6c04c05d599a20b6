import { expect } from "../fixtures.mjs";
import { download, importFile, journal, mainButton, openJourney, play, press, SAMPLE, startSample } from "./app.mjs";
import { test } from "./devices.mjs";
import { refuseWrites } from "./storage.mjs";

const rescue = (page) => download(page, page.getByRole("link", { name: "Download the saves" }));

/** Duplicating needs a random number, and the app panics if it gets none. */
async function panic(page) {
  await press(page, "Menu", /^Manage/);
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("no randomness");
    };
  });
  await press(page, /^Duplicate/);
  await expect(page.getByRole("heading", { name: "Wayfare has stopped" })).toBeVisible();
}

test.beforeEach(async ({ page, guard }) => {
  guard.allow(/^uncaught: .*unreachable/);
  await startSample(page);
  await play(page, 2);
});

test("a panic leaves a page whose download imports, and whose Reload finds the journey", async ({
  page,
  otherDevice,
}) => {
  const history = await journal(page);
  await panic(page);

  await otherDevice.goto("./");
  await importFile(otherDevice, await rescue(page));
  expect(await journal(otherDevice)).toBe(history);

  await Promise.all([page.waitForEvent("load"), page.getByRole("link", { name: "Reload" }).click()]);
  await openJourney(page, SAMPLE);
  await expect(mainButton(page)).toBeVisible();
  expect(await journal(page)).toBe(history);
});

test("the download holds steps that storage had refused", async ({ page, otherDevice }) => {
  await refuseWrites(page, /^wayfare:/);
  await play(page, 1);
  const history = await journal(page);
  await panic(page);

  await otherDevice.goto("./");
  await importFile(otherDevice, await rescue(page));
  await press(otherDevice, /Day 1 · 50 mi to go/);
  expect(await journal(otherDevice)).toBe(history);
});
