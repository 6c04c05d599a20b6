// Food, water, and time spent off the road.
import { expect, onlyOn, test } from "./fixtures.mjs";
import { ON_THE_ROAD, road } from "./journeys.mjs";

onlyOn("phone");

async function stayAway(app, fields) {
  await app.more("Time off the road");
  await app.fill(fields);
  await app.submit("Come back");
}

test("supplies are bought in a town, and fresh food is eaten first and spoils", async ({ app }) => {
  await app.setOut({ ...ON_THE_ROAD, details: { From: "Oakford", Rations: 10 } });
  await app.tab("Party");
  await app.press("Buy in Oakford");
  await app.panel.press("A week’s rations (14)");
  await app.panel.fill({ "Fresh rations": 9, "Healer’s kit uses": 10 });
  await app.panel.submit("Add to the packs");
  await expect(app.root).toSay("24 packed", "9 fresh", "10 uses of the kit", "will keep through day 3");
  await app.tab("Travel");
  await stayAway(app, { Days: 3, "Eating from the packs": true });
  await expect(app.step).toSay("Spoiled: 3 fresh rations.");
  await app.tab("Party");
  await expect(app.root).toSay("12 days of food", "24 packed", "0 fresh");
});

test("the table picks who goes without", async ({ app }) => {
  await app.setOut({ stages: [road(100, { Abundance: ["Barren"] })], details: { Rations: 1 } });
  await expect(app.step).toSay("There is not enough food for tonight.");
  await app.reachCamp(7);
  await app.group("Who goes without, if it does not go round?").press("Ada");
  await app.callAll(7);
  await app.sleepAndLookBack();
  await expect(app.root).toSay("Eaten: 1 packed ration.", "Nothing to eat for Ada.");
  await app.tab("Party");
  await expect(app.row("Ada")).toSay("1 day hungry");
  await expect(app.row("Bram")).not.toSay("hungry");
});

test("hunger exhausts after three days and the Constitution modifier", async ({ app }) => {
  await app.setOut({ ...ON_THE_ROAD, party: ["Ada", { Name: "Bram", Constitution: 2 }], details: { Rations: 0 } });
  await stayAway(app, { Days: 3, "Eating from the packs": true });
  await expect(app.step).toSay("Another hungry day will exhaust Ada.");
  await stayAway(app, { Days: 1, "Eating from the packs": true });
  await app.tab("Party");
  await expect(app.row("Ada").getByRole("img")).toHaveAccessibleName("Exhaustion 1 of 6");
  await expect(app.row("Bram").getByRole("img")).toHaveAccessibleName("Exhaustion 0 of 6");
});

test("water is drunk when it is tracked, and an animal eats feed in barren land", async ({ app }) => {
  await app.setOut({
    party: ["Ada", "Bram", { Name: "Dobbin", Kind: "Animal" }],
    stages: [road(100, { Abundance: ["Barren"] })],
  });
  await app.houseRules({ "Track water": true });
  await app.tab("Party");
  await app.press("Correct supplies");
  await app.save({ Feed: 4, "Gallons of water": 7 });
  await app.tab("Travel");
  await app.reachCamp(12);
  await app.callAll(12);
  await app.submit("Sleep until dawn");
  await app.tab("Party");
  await expect(app.root).toSay("3 feed", "5 gallons");
});

test("time off the road moves the clock, and rests the party only if it rested", async ({ app }) => {
  await app.setOut({ ...ON_THE_ROAD, party: [{ Name: "Ada", Exhaustion: 3 }] });
  await stayAway(app, { Days: 0, Hours: 5, Rested: false });
  await expect(app.header).toSay("Day 1 · 12:00", "100 mi to go");
  await expect(app.step).toSay("Ada halves the party’s speed");
  await stayAway(app, { Days: 2 });
  await expect(app.header).toSay("Day 3 · 12:00", "10 rations");
  await app.tab("Party");
  await expect(app.row("Ada").getByRole("img")).toHaveAccessibleName("Exhaustion 1 of 6");
});

test("the main button stops and says why before anyone starves", async ({ app }) => {
  await app.setOut({
    party: [{ Name: "Ada", Exhaustion: 4, Survival: -15 }],
    stages: [road(500, { Abundance: ["Barren"] })],
    details: { Rations: 0 },
  });
  await app.tapUntil(() => app.heading("What now?").isVisible(), 80);
  await expect(app.step).toSay("Ada is close to death from hunger or thirst.");
});
