import { expect } from "../fixtures.mjs";
import {
  button,
  download,
  goHome,
  importFile,
  journal,
  openJourney,
  play,
  press,
  SAMPLE,
  startSample,
} from "./app.mjs";
import { test } from "./devices.mjs";
import {
  acceptWrites,
  blockStorage,
  fillStorage,
  makeRoom,
  refuseWrites,
  storedSaves,
  unblockStorage,
} from "./storage.mjs";

const warning = (page) => page.getByRole("status").getByText(/^Not being saved/);

async function expectSavingToResume(page, history) {
  await warning(page).waitFor({ state: "hidden" });
  const other = await page.context().newPage();
  await other.goto(page.url());
  expect(await journal(other)).toBe(history);
}

test("with storage blocked, play goes on in memory, exports, and is saved once allowed", async ({
  page,
  otherDevice,
}) => {
  await blockStorage(page);
  await startSample(page);
  await play(page, 3);
  await expect(warning(page)).toBeVisible();
  const history = await journal(page);
  await goHome(page);
  await openJourney(page, SAMPLE);

  await press(page, "Export");
  await otherDevice.goto("./");
  await importFile(otherDevice, await download(page, button(page, "Download")));
  expect(await journal(otherDevice)).toBe(history);

  await press(page, "Close");
  await unblockStorage(page);
  await expectSavingToResume(page, history);
});

test("with storage full, the last save stands, and the next step after there is room saves all", async ({ page }) => {
  await startSample(page);
  await play(page, 1);
  const before = await storedSaves(page);
  await fillStorage(page);

  await play(page, 2);
  await expect(warning(page)).toBeVisible();
  expect(await storedSaves(page)).toEqual(before);

  await makeRoom(page);
  await play(page, 1);
  await expectSavingToResume(page, await journal(page));
});

test("a write that fails halfway leaves the last good save, and nothing else", async ({ page, context }) => {
  await startSample(page);
  await play(page, 2);
  const [saved, history] = [await storedSaves(page), await journal(page)];
  await refuseWrites(page, /:head$/);

  await play(page, 1);
  await expect(warning(page)).toBeVisible();
  expect(await storedSaves(page)).toEqual(saved);
  const other = await context.newPage();
  await other.goto(page.url());
  expect(await journal(other)).toBe(history);
  await other.close();

  await acceptWrites(page);
  await expectSavingToResume(page, await journal(page));
});

test("closing a tab with unsaved steps asks first", async ({ page }) => {
  await startSample(page);
  await refuseWrites(page, /^wayfare:/);
  await play(page, 1);
  await warning(page).waitFor();

  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe("beforeunload");
  await question.dismiss();
});

test("a journey whose storage was cleared under it is written back by the next step", async ({ page }) => {
  await startSample(page);
  await play(page, 2);
  await page.evaluate(() => localStorage.clear());
  await play(page, 1);
  const history = await journal(page);

  await page.reload();
  expect(await journal(page)).toBe(history);
});
