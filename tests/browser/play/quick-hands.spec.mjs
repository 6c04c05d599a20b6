// Double taps, and Enter among the dice.
import { expect, onlyOn, test } from "./fixtures.mjs";
import { ON_THE_ROAD } from "./journeys.mjs";

test.describe(() => {
  onlyOn("phone");

  test.beforeEach(({ page }) => page.clock.install());

  /** The page's clock stands still meanwhile, so a slow machine cannot draw the taps apart. */
  async function tapTwice(app, words, apart = 120) {
    const { clock, touchscreen } = app.page;
    await expect(app.mainButton).toHaveText(words);
    await app.mainButton.click({ trial: true });
    const { x, y, width, height } = await app.mainButton.boundingBox();
    await clock.pauseAt((await app.page.evaluate(() => Date.now())) + 5000);
    await touchscreen.tap(x + width / 2, y + height / 2);
    await expect(app.mainButton).not.toHaveText(words);
    await clock.runFor(apart);
    await touchscreen.tap(x + width / 2, y + height / 2);
    await clock.resume();
  }

  test("a double tap never rolls a form that nobody has seen", async ({ app }) => {
    await app.draft(ON_THE_ROAD);
    await tapTwice(app, "Set out");
    await expect(app.mainButton).toHaveText("Travel 4 hours");
    await expect(app.header).toSay("07:00");

    await app.playUntil("Rest 1 hour");
    await tapTwice(app, "Rest 1 hour");
    await expect(app.header).toSay("12:00");
    await app.playUntil("Find a campsite");
    await app.callAll(15);
    await tapTwice(app, "Find a campsite");
    await expect(app.group("The night’s rota").root).toBeVisible();
    await expect(app.header).toSay("Day 1");
  });

  test("a quick player who means both taps gets both", async ({ app }) => {
    await app.setOut(ON_THE_ROAD);
    await app.playUntil("Rest 1 hour");
    await tapTwice(app, "Rest 1 hour", 320);
    await expect(app.header).toSay("16:00");
  });
});

test("Enter moves to the next empty box, and plays from the last", async ({ app, page }) => {
  await app.setOut({ ...ON_THE_ROAD, party: ["Ada", "Bram", "Cara"] });
  await app.assign({ Ada: "Sneak", Bram: "Hunt & Forage", Cara: "Scout" });
  await app.call({ "Bram: Hunt & Forage": 12, "Ada: Sneak": 17 });
  await page.keyboard.press("Enter");
  await expect(app.die("Cara: Scout")).toBeFocused();
  await expect(app.header).toSay("07:00");
  await page.keyboard.type("9");
  await page.keyboard.press("Enter");
  await expect(app.step).toSay("Called 17", "Called 12", "Called 9");
});

test("the tap that follows a mistype lands where it was aimed", async ({ app, page }) => {
  await app.draft();
  await app.field("Distance (mi)").fill("9o");
  const montage = page.getByRole("button", { name: /^Montage/ });
  await montage.click({ delay: 60, position: { x: 20, y: 5 } });
  await expect(montage).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("alert").getByText("That is not a number.")).toBeVisible();
});
