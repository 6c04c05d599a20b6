// From a real build of the last release to this one.
import { expect } from "../fixtures.mjs";
import { DIST, RELEASED } from "../paths.mjs";
import { button, comeBack, field, journal, play, press, startSample } from "./app.mjs";
import { test } from "./devices.mjs";

const typedRoll = (page) => field(page, /: Scout, total$/).first();
/** Every number in the journal, whatever words a release puts around them. */
const figures = async (page) => (await journal(page)).match(/\d+/g).sort().join();
const inFormat1 = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => localStorage[key].startsWith("1.")));

test.skip(!RELEASED, "Needs RELEASED=$(scripts/build-released), as scripts/test sets it");

test.beforeEach(async ({ page, site }) => {
  site.swap(RELEASED);
  await page.goto(site.url);
  await expect(page.getByText("Ready to use offline")).toBeVisible();
  await startSample(page, { url: site.url });
  await play(page, 3);
  await press(page, /^Fast/);
  await typedRoll(page).fill("17");
  expect(await inFormat1(page)).not.toEqual([]);
});

async function update(page, site) {
  site.swap(DIST);
  await comeBack(page);
  await Promise.all([page.waitForEvent("load"), press(page, "Update")]);
  await expect(typedRoll(page)).toHaveValue("17");
}

test("an update in the middle of a half-filled leg keeps the leg and the journey", async ({ page, context, site }) => {
  const before = await figures(page);
  await update(page, site);
  await expect(button(page, /^Fast/)).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => inFormat1(page)).toEqual([]);
  expect(await figures(page)).toBe(before);

  await context.setOffline(true);
  await page.reload();
  await expect(typedRoll(page)).toHaveValue("17");
  await play(page, 1);
  await expect(button(page, /^17 Mend .*Scout$/)).toBeVisible();
});

test("a tab of the old release that stays open cannot spoil the upgraded journey", async ({ page, context, site }) => {
  const before = await figures(page);
  const old = await context.newPage();
  await old.goto(page.url());
  await expect(typedRoll(old)).toHaveValue("17");
  await update(page, site);

  await old.locator("main [type=submit]").click();
  await old.close();
  await page.reload();
  await expect(typedRoll(page)).toHaveValue("17");
  expect(await figures(page)).toBe(before);
});
