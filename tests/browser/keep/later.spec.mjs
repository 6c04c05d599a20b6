// The part of the app that a first visit does not wait for.
import { expect, test } from "../fixtures.mjs";
import { button, field, press, startSample } from "./app.mjs";

const LATER = "**/split_later*.wasm";

test.use({ serviceWorkers: "block" });

test("the first leg is filled in without it, and a failed load is tried again", async ({ page, guard }) => {
  guard.allow(/split_later|Failed to fetch/);
  await page.route(LATER, (route) => route.abort());
  await startSample(page);
  await press(page, /^Slow/);
  await field(page, /, total$/)
    .first()
    .fill("17");
  await page.locator("main [type=submit]").click();
  await expect(page.getByText("A part of Wayfare did not load")).toBeVisible();

  await page.unroute(LATER);
  await press(page, "Try again");
  await expect(button(page, /^17 Mend /)).toBeVisible();
  await expect(page.getByText("A part of Wayfare did not load")).toBeHidden();
});
