import { expect } from "../fixtures.mjs";
import {
  addNote,
  button,
  chooseFiles,
  clipboard,
  download,
  exportJourney,
  goHome,
  importFile,
  journal,
  openJourney,
  panel,
  paste,
  play,
  press,
  SAMPLE,
  shelved,
  startSample,
} from "./app.mjs";
import { test } from "./devices.mjs";
import { storedSaves } from "./storage.mjs";

async function wipe(page) {
  // Away from the app, which writes what it still holds as it is left.
  await page.route("**/elsewhere", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto("elsewhere");
  await page.evaluate(() => localStorage.clear());
  await page.goto("./");
  await expect(button(page, "New journey")).toBeVisible();
  await expect(shelved(page, SAMPLE)).toBeHidden();
}

test.beforeEach(({ page }) => startSample(page));

test("export, wipe and import by file gives the same journey, undone steps and dice to come", async ({ page }) => {
  await addNote(page, "The guide is a spy", { secret: true });
  await journal(page);
  await play(page, 3);
  await press(page, "Undo");
  const [file, before] = [await exportJourney(page), await journal(page)];
  await press(page, "Redo");
  await play(page, 1);
  const after = await journal(page);

  await wipe(page);
  await importFile(page, file);

  expect(await journal(page)).toBe(before);
  expect(await exportJourney(page)).toEqual(file);
  await press(page, "Redo");
  await play(page, 1);
  expect(await journal(page)).toBe(after);
});

test("copy, wipe and paste gives the same journey", async ({ page }) => {
  await play(page, 3);
  const before = await journal(page);
  await press(page, "Menu", /^Export/, "Copy");
  await expect(panel(page).getByRole("status")).toHaveText("Copied.");
  const copied = await clipboard(page);

  await wipe(page);
  await press(page, "Import");
  await paste(page, copied);
  await press(page, "Add");

  expect(await journal(page)).toBe(before);
});

test("the share sheet gets a text file that imports", async ({ page, otherDevice }) => {
  await page.evaluate(() => {
    navigator.share = async ({ files: [file] }) => (window.shared = { name: file.name, text: await file.text() });
  });
  await press(page, "Menu", /^Export/, "Share");
  await expect(panel(page).getByRole("status")).toHaveText("Shared.");
  const file = await page.evaluate(() => window.shared);
  expect(file.name).toMatch(/\.txt$/);

  await otherDevice.goto("./");
  await importFile(otherDevice, file);
  await expect(otherDevice).toHaveTitle(`${SAMPLE} · Wayfare`);
});

test("Export everything carries every journey and party", async ({ page }) => {
  await goHome(page);
  await press(page, `Manage ${SAMPLE}`, /^Save the party/, `Manage ${SAMPLE}`, /^Duplicate/, "Export everything");
  const file = await download(page, button(page, "Download"));

  await wipe(page);
  await importFile(page, file);

  for (const name of [SAMPLE, `${SAMPLE} (copy)`, `The party of ${SAMPLE}`])
    await expect(shelved(page, name)).toBeVisible();
});

test("an import replaces its namesake only when told to, and even then it can be restored", async ({ page }) => {
  const file = await exportJourney(page);
  await play(page, 1);
  const played = await journal(page);
  await goHome(page);
  const before = await storedSaves(page);

  await importFile(page, file);
  await goHome(page);
  await expect(shelved(page, SAMPLE)).toHaveCount(2);
  expect(await storedSaves(page)).toMatchObject(before);

  await wipe(page);
  await page.evaluate((saves) => Object.assign(localStorage, saves), before);
  await page.reload();
  await press(page, "Import");
  await chooseFiles(page, file);
  await page.getByRole("checkbox", { name: /^Replace the one of that name/ }).check();
  await press(page, "Add");
  await goHome(page);
  await expect(shelved(page, SAMPLE)).toHaveCount(1);

  await press(page, `Manage ${SAMPLE}`, /^Delete/, "Deleted (2)");
  for (const left of [2, 1])
    await button(page, `Restore ${SAMPLE}`)
      .nth(left - 1)
      .click();
  await page.getByRole("button", { name: /62 mi to go/ }).click();
  expect(await journal(page)).toBe(played);
});

test("a file that cannot be imported says why, and changes nothing", async ({ page }) => {
  await play(page, 1);
  const { text } = await exportJourney(page);
  await goHome(page);
  const before = await storedSaves(page);
  await press(page, "Import");

  for (const [wrong, cause] of [
    ["", "nothing in it"],
    [text.slice(0, text.length / 2), "cut short"],
    [text.replace(/"version":\d+/, '"version":99'), "newer Wayfare"],
    [text.replace(/"cursor":\d+/, '"cursor":999'), "cannot have happened"],
    ['{"name":"Ada"}', "not a Wayfare file"],
  ]) {
    await chooseFiles(page, { name: "journey.json", text: wrong });
    await expect(panel(page).getByRole("alert").first()).toContainText(cause);
  }
  expect(await storedSaves(page)).toEqual(before);
  await press(page, "Close");
  await openJourney(page, SAMPLE);
  await expect(button(page, "Undo")).toBeEnabled();
});
