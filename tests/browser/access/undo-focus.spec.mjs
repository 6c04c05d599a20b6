import { expect, test } from "../fixtures.mjs";
import { play, press, startSample } from "../keep/app.mjs";

test("the focus stays in the step when Undo leaves nothing more to undo", async ({ page }) => {
  await startSample(page);
  await play(page, 1);
  await press(page, "Undo");

  await expect(page.getByRole("main").locator(":focus:not(:disabled)")).toHaveCount(1);
});
