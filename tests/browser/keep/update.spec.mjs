import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "../fixtures.mjs";
import { button, comeBack, field, journal, play, press, startSample } from "./app.mjs";
import { nextRelease, releaseOf, test } from "./devices.mjs";

const offer = (page) => page.getByText("A new version of Wayfare is ready.");
const typedRoll = (page) => field(page, /, total$/).first();

test.beforeEach(async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.getByText("Ready to use offline")).toBeVisible();
  await startSample(page, { url: site.url });
});

test("an update keeps a half-played leg", async ({ page, site }) => {
  await play(page, 2);
  await press(page, /^Fast/);
  await typedRoll(page).fill("17");
  const before = await journal(page);

  site.swap(nextRelease("second"));
  await comeBack(page);
  await Promise.all([page.waitForEvent("load"), press(page, "Update")]);

  expect(await releaseOf(page)).toBe("second");
  await expect(typedRoll(page)).toHaveValue("17");
  await expect(button(page, /^Fast/)).toHaveAttribute("aria-pressed", "true");
  await expect(offer(page)).toBeHidden();
  expect(await journal(page)).toBe(before);
});

test("an update is never forced, by a reload or by another tab", async ({ page, context, site }) => {
  site.swap(nextRelease("second"));
  await comeBack(page);
  await press(page, "Later");
  await expect(offer(page)).toBeHidden();
  await play(page, 2);
  await page.reload();
  await expect(offer(page)).toBeVisible();
  expect(await releaseOf(page)).toBeNull();

  const other = await context.newPage();
  await other.goto(site.url);
  await Promise.all([other.waitForEvent("load"), press(other, "Update")]);
  expect(await releaseOf(other)).toBe("second");

  await play(page, 1);
  expect(await releaseOf(page)).toBeNull();
});

test("a half-published release leaves the old one working, and is offered once whole", async ({ page, site }) => {
  const half = nextRelease("half");
  // The page is the one file that the next release cannot supply to an install still under way.
  appendFileSync(join(half, "index.html"), "<!-- Not the file that the release lists. -->");
  site.swap(half);

  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
  expect(outcome).toBe("redundant");
  await page.reload();
  await play(page, 1);
  expect(await releaseOf(page)).toBeNull();
  await expect(offer(page)).toBeHidden();

  site.swap(nextRelease("whole"));
  await expect(async () => {
    await comeBack(page);
    expect(await offer(page).isVisible()).toBe(true);
  }).toPass();
  await Promise.all([page.waitForEvent("load"), press(page, "Update")]);
  expect(await releaseOf(page)).toBe("whole");
});
