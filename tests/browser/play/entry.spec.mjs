// What people type, and the details that a journey can start with.
import { expect, onlyOn, test } from "./fixtures.mjs";
import { IN_THE_FOREST } from "./journeys.mjs";

onlyOn("laptop");

test("a blank box is rolled by the app, and a called one is kept", async ({ app }) => {
  await app.setOut(IN_THE_FOREST);
  await app.assign({ Ada: "Navigate", Bram: "Sneak" });
  await app.call({ "Ada: Navigate": 14 });
  await app.travel();
  await expect(app.step).toSay("Ada Navigate Called 14 against DC 10", /Bram Sneak d20: \d+/);
});

test("a player who reads out the bare die has the modifier added", async ({ app }) => {
  await app.setOut({ ...IN_THE_FOREST, party: [{ Name: "Ada", Survival: "−2", "Reads out the bare die": true }] });
  await app.assign({ Ada: "Navigate" });
  await app.fill({ "Ada: Navigate, die": 21 });
  await app.mainButton.click();
  await expect(app.step).toSay("That must be from 1 to 20.");
  await app.fill({ "Ada: Navigate, die": 11 });
  await app.travel();
  await expect(app.step).toSay(/11 − 2 against DC 10 · missed by 1/, "4 miles through");
});

test("a form that cannot be read says why, and keeps what was typed", async ({ app }) => {
  await app.visit();
  await app.press("New journey");
  await app.fill({ "Distance (mi)": 12 });
  await app.submit("Set out");
  await expect(app.step).toSay("The party needs at least one person");

  await app.fill({ "Name 1": "Ada", "Distance (mi)": "far" });
  await app.submit("Set out");
  await expect(app.step).toSay("That is not a number.");
  await expect(app.field("Distance (mi)")).toBeFocused();
  await expect(app.field("Distance (mi)")).toHaveValue("far");

  await app.fill({ "Distance (mi)": "12½" });
  await app.submit("Set out");
  await expect(app.header).toSay("12.5 mi to go");
});

test("a campaign already on the road starts at its own day, hour and exhaustion", async ({ app }) => {
  await app.draft({ ...IN_THE_FOREST, party: [{ Name: "Ada", Exhaustion: 2 }] });
  await app.press("Already on the road, and other details");
  await app.fill({ Season: ["Winter"], Directions: ["Obscure hints"], Day: 12, Hour: "1 pm" });
  await app.submit("Set out");
  await expect(app.header).toSay("Day 12 · 13:00", "sunset 16:00");
  await app.assign({ Ada: "Navigate" });
  await expect(app.step).toSay("disadvantage: exhaustion 2", "DC 20", "in the dark", "halves the party’s speed");
});

test("a leg is played by keyboard, and typing never loses the focus", async ({ app, page }) => {
  await app.setOut(IN_THE_FOREST);
  await app.assign({ Ada: "Navigate", Bram: "Sneak" });
  await app.die("Ada: Navigate").focus();
  await page.keyboard.type("17");
  await expect(app.die("Ada: Navigate")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.die("Bram: Sneak")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.step).toSay("Called 17 against DC 10");
  await page.keyboard.press("Enter");
  await expect(app.heading("Afternoon leg")).toBeFocused();
});
