// The DM's rulings, effects and house rules.
import { expect, onlyOn, test } from "./fixtures.mjs";
import { IN_THE_FOREST, ON_THE_ROAD } from "./journeys.mjs";

onlyOn("phone");

test("a check's DC, skill, bonus and advantage can be ruled, and the journal says so", async ({ app }) => {
  await app.setOut({ ...IN_THE_FOREST, party: [{ Name: "Ada", Nature: 3 }] });
  await app.assign({ Ada: "Navigate" });
  await app.press("Ruling on Ada’s Navigate");
  await app.panel.fill({ DC: 18, Bonus: 2, Skill: ["Nature"], Advantage: ["Advantage"] });
  await app.panel.submit("Done");
  await expect(app.step).toSay("Nature +3", "DC 18", "advantage: the DM");
  await app.call({ "Ada: Navigate": 15 });
  await app.travel();
  await expect(app.step).toSay("Called 15 + 2 against DC 18", "missed by 1");
  await app.tab("Journal");
  await app.unfoldAll();
  await expect(app.root).toSay("the DM’s ruling");
});

test("a ruled outcome stands whatever the die", async ({ app }) => {
  await app.setOut({ ...IN_THE_FOREST, party: ["Ada"] });
  await app.assign({ Ada: "Navigate" });
  await app.call({ "Ada: Navigate": 2 });
  await app.press("Ruling on Ada’s Navigate");
  await app.panel.fill({ Outcome: ["Succeeds by 5"] });
  await app.panel.submit("Done");
  await app.travel();
  await expect(app.step).toSay("8 miles through", "on course", "the DM’s ruling");
});

test("the forbidden is refused until the DM allows it", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.pace("Fast");
  await app.assign({ Ada: "Hunt & Forage", Bram: "Just travel" });
  await app.call({ "Ada: Hunt & Forage": 12 });
  await app.mainButton.click();
  await expect(app.step).toSay("Hunt & Forage is forbidden to Ada at this pace.");
  await expect(app.header).toSay("07:00");
  await app.fill({ "Allow it anyway": true });
  await app.travel();
  await expect(app.step).toSay("16 miles along", "2 fresh rations", "The DM allowed what the rules do not.");
});

test("place and time are adjusted in one step, which the journal notes and Undo takes back", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.more("Adjust place and time");
  await app.save({ "Along the route (mi)": 35, Time: "9:30" });
  await expect(app.header).toSay("09:30", "65 mi to go");
  await app.tab("Journal");
  await expect(app.root).toSay("DM", "35 miles", "09:30");
  await app.tab("Travel");
  await app.press("Undo");
  await expect(app.header).toSay("07:00", "100 mi to go");
});

test("a ready-made effect shows by name in the sum that it touches", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.more("Use a feature, spell or item");
  await app.panel.open("Pass without Trace");
  await app.save();
  await app.assign({ Ada: "Sneak", Bram: "Just travel" });
  await app.call({ "Ada: Sneak": 12 });
  await app.travel();
  await expect(app.step).toSay("Called 12 + 10", "Pass without Trace", "The party’s Sneak result is 11:");
});

test("a table's own effect applies until it is ended", async ({ app }) => {
  await app.setOut(IN_THE_FOREST);
  await app.assign({ Ada: "Navigate", Bram: "Navigate" });
  await app.tab("Party");
  await app.press("Add an effect");
  await app.panel.open("One of your own");
  await app.save({ Name: "Lodestone", Who: ["Bram"], Bonus: 3, "On which rolls": ["Navigate"] });
  await app.tab("Travel");
  await expect(app.step).toSay(/Ada.*DC 10 · 55%.*Bram.*Lodestone.*DC 10 · 70%/);
  await app.tab("Party");
  await app.open("Lodestone");
  await app.panel.press("End this effect");
  await app.tab("Travel");
  await expect(app.step).not.toSay("Lodestone", "70%");
});

test("house rules apply from now on, show as differences, and can be reset", async ({ app }) => {
  await app.setOut({ ...ON_THE_ROAD, party: [{ Name: "Ada", Exhaustion: 1 }] });
  await app.travel();
  await app.tab("Rules");
  await app.open("House rules");
  await app.panel.press("Speeds, times and distances");
  await app.panel.fill({ "2024 edition": true, "Normal pace": "3.5" });
  await app.panel.submit("Done");
  await expect(app.row("House rules")).toSay("2024 edition on; Normal pace 3.5 mph");
  await expect(app.header).toSay("88 mi to go");

  await app.tab("Travel");
  await app.takeABreak();
  await app.mainButton.click();
  await expect(app.step).toSay("Normal ≈ 14 mi", /−2.{0,12}exhaustion/);
  await app.tab("Rules");
  await app.open("House rules");
  await app.panel.press("Reset");
  await expect(app.panel.root).toSay("Nothing differs from the default.");
});

test("a terrain of the table's own is kept for the next journey", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.tab("Rules");
  await app.open("House rules");
  await app.panel.press("Terrains");
  await app.panel.press("Add a terrain");
  await app.panel.fill({ Name: "Ash plain", DC: 13, "Slows by (mph)": "0.5" });
  await app.panel.submit("Save");
  await app.panel.fill({ "Keep for the next journey": true });
  await app.panel.submit("Done");
  await app.setOut({ stages: [{ "Distance (mi)": 40, Terrain: ["Ash plain"] }] });
  await expect(app.step).toSay("DC 13 · −0.5 mph");
});

test("kilometres are shown and entered, and switching never changes progress", async ({ app }) => {
  const setKilometres = async (on) => {
    await app.menu();
    await app.panel.fill({ Kilometres: on });
    await app.panel.press("Close");
  };
  await app.setOut(ON_THE_ROAD);
  await app.travel();
  await setKilometres(true);
  await expect(app.header).toSay("141.6 km to go");
  await expect(app.step).not.toSay(/\bmiles\b|\bmph\b|\bmi\b/);
  await app.tab("Route");
  await app.press("Add a stage");
  await app.save({ "Distance (km)": "16,09" });
  await setKilometres(false);
  await expect(app.root).toSay("12 of 110 miles");
});

test("the DM can give the site more than was found", async ({ app }) => {
  await app.setOut({ ...ON_THE_ROAD, party: [{ Name: "Ada", Exhaustion: 1 }, "Bram"] });
  await app.playUntil("Sleep until dawn", 7);
  await expect(app.step).toSay("Ada will not recover");
  await app.press("Comfortable");
  await app.fill({ "Allow it anyway": true });
  await app.submit("Sleep until dawn");
  await expect(app.step).toSay("exhaustion falls to 0");
});
