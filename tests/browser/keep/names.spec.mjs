import { expect } from "../fixtures.mjs";
import {
  addNote,
  button,
  closePanels,
  download,
  exportJourney,
  field,
  fixSeed,
  goHome,
  goToTab,
  importFile,
  panel,
  play,
  press,
  shelved,
} from "./app.mjs";
import { test } from "./devices.mjs";

const MARKUP = "<img src=x onerror=alert(1)>";
const TOWN = "</svg><img src=x> [a](b) *c*";
const NAMES = [MARKUP, "🧙🏽‍♀️ Zoë", "ليلى בת־שבע"];

/** The words are on screen as typed, and none of them has become an element. */
async function expectAsText(scope, words) {
  for (const text of words) await expect(scope).toContainText(text);
  await expect(scope.locator("img, [onerror]")).toHaveCount(0);
}

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await press(page, "New journey", /^Already on the road/);
  for (const [index, name] of NAMES.entries()) await field(page, `Name ${index + 1}`).fill(name);
  await field(page, "From").fill(NAMES[2]);
  await field(page, "To").fill(TOWN);
  await field(page, "Name of the journey").fill(MARKUP);
  await field(page, "Distance (mi)").fill("60");
  await fixSeed(page);
  await press(page, "Set out");
});

test("markup, emoji and right-to-left names stay text on every screen", async ({ page, otherDevice }) => {
  const body = page.locator("body");
  await expect(page).toHaveTitle(`${MARKUP} · Wayfare`);
  await expectAsText(body, NAMES);
  for (let tap = 0; tap < 5; tap++) {
    await play(page, 1);
    await expectAsText(body, []);
  }
  await addNote(page, NAMES.join(" "));
  await expectAsText(body, NAMES);
  await press(page, "The chronicle");
  await expectAsText(body, NAMES);
  await goToTab(page, "Party");
  await expectAsText(body, NAMES);
  await goToTab(page, "Route");
  await expectAsText(body, [TOWN]);
  await goToTab(page, "Travel");
  await press(page, "Travel on");
  await expectAsText(panel(page), [TOWN]);
  await closePanels(page);

  const [display] = await Promise.all([page.waitForEvent("popup"), press(page, "Menu", /^Table display/)]);
  await expectAsText(display.locator("body"), NAMES);
  await closePanels(page);

  await otherDevice.goto("./");
  await importFile(otherDevice, await exportJourney(page));
  await expectAsText(otherDevice.locator("body"), NAMES);
  await goHome(page);
  await expect(shelved(page, MARKUP)).toBeVisible();
  await expectAsText(body, [MARKUP]);
});

test("they stay text in Markdown, and out of the file's name", async ({ page }) => {
  await play(page, 1);
  await addNote(page, `${NAMES.join(" ")}\n# ${TOWN}`);
  await press(page, "The chronicle");

  const { name, text } = await download(page, button(page, "Save as Markdown"));

  expect(name).toMatch(/^[\w-]+\.md$/);
  const [syntax, shown] = [text.replace(/\\./g, "").replace(/^#+ (?=Day|img)/gm, ""), text.replace(/\\(.)/g, "$1")];
  expect(syntax).not.toMatch(/[<>[\]*#]/);
  for (const words of [...NAMES, TOWN]) expect(shown).toContain(words);
});
