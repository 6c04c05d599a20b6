import { setOut, travelTo } from "../../../scripts/lib/bench/journeys.mjs";
import { expect, test } from "../fixtures.mjs";
import { goToTab, press } from "./app.mjs";

test("Print puts every day and the landscape on paper, without the controls", async ({ page }) => {
  await page.goto("./");
  await setOut(page, 2);
  await travelTo(page, 13);
  await goToTab(page, "Journal");
  await press(page, "The chronicle");
  await expect(page.getByRole("heading", { level: 3, name: /^Day 1 / })).toBeHidden();

  await page.evaluate(() => void (window.print = () => (window.printed = document.body.innerText)));
  await press(page, "Print");

  await expect.poll(() => page.evaluate(() => window.printed)).toMatch(/Day 1 ·[^]*Day 12 ·/);
  await page.emulateMedia({ media: "print" });
  await expect(
    page
      .getByRole("img", { name: /^The route/ })
      .locator("svg")
      .first(),
  ).toBeVisible();
  await expect(page.getByRole("navigation")).toBeHidden();
  await expect(page.getByRole("button")).toHaveCount(0);
});
