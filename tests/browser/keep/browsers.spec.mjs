// What other browsers lack or do differently, imitated in this one.
import { expect, test } from "../fixtures.mjs";
import { button, field, journal, play, startSample } from "./app.mjs";
import { acceptWrites, refuseWrites, storedSaves } from "./storage.mjs";

test.use({ serviceWorkers: "block" });

test("a browser that cannot compile the app is told so", async ({ page, guard }) => {
  guard.allow(/WebAssembly/);
  const body = Buffer.from("\0asm\x01\0\0\0\x7f\x01\0", "latin1");
  await page.route("**/page_bg*.wasm", (route) => route.fulfill({ body, contentType: "application/wasm" }));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("This browser is too old");
});

for (const hasTouch of [true, false]) {
  test.describe(() => {
    test.use({ hasTouch, isMobile: hasTouch });
    test(`Safari on ${hasTouch ? "an iPhone is" : "a Mac is not"} told of the Home Screen`, async ({ page }) => {
      await page.addInitScript(() => Object.defineProperty(navigator, "standalone", { value: false }));
      await page.goto("./");
      await expect(button(page, "New journey")).toBeVisible();
      await expect(page.getByText("add Wayfare to your Home Screen")).toBeVisible({ visible: hasTouch });
    });
  });
}

test("a number pad without a minus can still give a total below 0", async ({ page }) => {
  await startSample(page);
  const die = field(page, /, total$/).first();
  await die.fill("2");
  await button(page, "Change the sign").click();
  await expect(die).toHaveValue("−2");
  await expect(die).toBeFocused();
  await play(page, 1);
  expect(await journal(page)).toContain("Called −2");
});

test("a page that is being closed tries a last write", async ({ page }) => {
  await startSample(page);
  await refuseWrites(page, /^wayfare:/);
  await play(page, 1);
  await expect(page.getByText("Not being saved")).toBeVisible();
  const before = await storedSaves(page);
  await acceptWrites(page);

  await page.evaluate(() => dispatchEvent(new Event("pagehide")));

  expect(await storedSaves(page)).not.toEqual(before);
});
