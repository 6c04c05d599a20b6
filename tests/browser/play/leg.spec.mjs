// The travel activities, and what else shapes a leg.
import { expect, onlyOn, test } from "./fixtures.mjs";
import { IN_THE_FOREST, ON_THE_ROAD, road, stage } from "./journeys.mjs";

onlyOn("phone");

test("Scout helps Navigate, and Trailblaze clears the way at a price", async ({ app }) => {
  await app.setOut({ party: ["Ada", "Bram", "Cleo"], stages: [stage(60, "Dense forest")] });
  await app.pace("Normal");
  await app.assign({ Ada: "Navigate", Bram: "Scout", Cleo: "Trailblaze" });
  await app.choose("Whom Bram helps", "Helps Ada");
  await app.call({ "Bram: Scout": 15, "Ada: Navigate": 10, "Cleo: Trailblaze": 12 });
  await app.travel();
  await expect(app.step).toSay(
    "8 miles through",
    "Called 10 + 5 against DC 15 · +5 from Bram · on course",
    "clears up to 1 mph",
    "Cleo: exhaustion 1, from breaking the trail.",
  );
});

test("Draw a Map, Hunt & Forage and Sneak each give their result", async ({ app }) => {
  await app.setOut({ ...ON_THE_ROAD, party: ["Ada", "Bram", "Cleo", "Dov"] });
  await app.pace("Slow");
  await app.assign({ Ada: "Draw a Map", Bram: "Hunt & Forage", Cleo: "Keep Watch", Dov: "Sneak" });
  await expect(app.step).toSay("away from the group");
  await app.call({ "Ada: Draw a Map": 15, "Bram: Hunt & Forage": 16, "Dov: Sneak": 20 });
  await app.travel();
  await expect(app.step).toSay(
    "8 miles along",
    "Detailed Map",
    "Bram brings in 4 fresh rations.",
    "The party’s Sneak result is 6:",
  );
  await expect(app.header).toSay("14 rations");
});

test("Track follows a quarry against its Sneak, and reads tracks", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.assign({ Ada: "Track a quarry", Bram: "Read tracks" });
  await app.fill({ "The quarry’s Sneak, if it covers its tracks": 16 });
  await app.call({ "Ada: Track a quarry": 14, "Bram: Read tracks": 17 });
  await app.travel();
  await expect(app.step).toSay("4 miles along", "against DC 16", "missed by 2", "the DM says what the tracks tell");
});

test("a fast pace forbids tracking to all but a ranger", async ({ app }) => {
  await app.setOut({ ...ON_THE_ROAD, party: [{ Name: "Ada", "Ranger Fast Tracking": true }, "Bram"] });
  await app.pace("Fast");
  await app.assign({ Ada: "Track a quarry", Bram: "Just travel" });
  await expect(app.select("Bram’s job")).toContainText("Track a quarry (forbidden at this pace)");
  await expect(app.step).toSay("disadvantage: fast pace", "Passive Perception 5");
  await app.call({ "Ada: Track a quarry": 12 });
  await app.travel();
  await expect(app.step).toSay("16 miles along");
});

test("a second Exhausting job is warned of, and costs a level", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.assign({ Ada: "Scout" });
  await app.playUntil("Rest 1 hour");
  await app.takeABreak();
  await app.mainButton.click();
  await app.assign({ Ada: "Scout" });
  await expect(app.step).toSay("a second Exhausting job");
  await app.playUntil("Sleep until dawn");
  await expect(app.step).toSay("Ada: exhaustion 1, from more than one Exhausting job in a day.");
});

test("a forced march asks for a save in each hour past the eighth", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.assign({ Ada: "Just travel", Bram: "Just travel" });
  await app.press("Length, light and who comes along");
  await app.fill({ "Length of the leg": "10 hours" });
  await expect(app.step).toSay("This runs 2 h into a forced march.");
  await app.travel();
  await expect(app.step).toSay("30 miles along", "DC 11", "DC 12");
  await app.callAll(11);
  await app.submit("Roll the saves");
  await expect(app.step).toSay("Ada: exhaustion 1, from the forced march.", "Bram: exhaustion 1");
  await expect(app.step).not.toSay("exhaustion 2");
});

test("the wrong way piles up miles that have to be walked back", async ({ app }) => {
  await app.setOut({ ...IN_THE_FOREST, party: ["Ada"] });
  await app.assign({ Ada: "Navigate" });
  await app.call({ "Ada: Navigate": 4 });
  await app.travel();
  await expect(app.step).toSay("lost, the wrong way at half speed", "4 miles off course");
  await app.takeABreak();
  await app.mainButton.click();
  await app.assign({ Ada: "Navigate" });
  await app.callAll(15);
  await app.travel();
  await expect(app.step).toSay("The party is back on course.");
  await expect(app.header).toSay("56 mi to go");
});

test("with no guide the form warns, and the DM can rule the way plain", async ({ app }) => {
  await app.setOut(IN_THE_FOREST);
  await app.assign({ Ada: "Just travel", Bram: "Sit this leg out" });
  await expect(app.step).toSay("Nobody navigates");
  await app.fill({ "The way is plain": true });
  await app.travel();
  await expect(app.header).toSay("52 mi to go");
});

test("an exhausted walker slows the party until they ride", async ({ app }) => {
  await app.setOut({
    ...ON_THE_ROAD,
    party: [
      { Name: "Ada", Exhaustion: 2 },
      { Name: "Dobbin", Kind: "Animal" },
    ],
  });
  await expect(app.group("Pace").root).toSay("Normal ≈ 6 mi");
  await app.tab("Party");
  await app.open("Ada");
  await app.save({ Travels: ["Rides Dobbin"] });
  await expect(app.root).toSay("Carries Ada");
  await app.tab("Travel");
  await expect(app.group("Pace").root).toSay("Normal ≈ 12 mi");
});

test("a leg that reaches a boat goes on at the keelboat's speed, with the river's current", async ({ app }) => {
  const river = road(80, { Way: ["River"], Travel: ["By boat"], "Its speed (mph)": 5 });
  await app.setOut({ stages: [road(6), river] });
  await app.travel();
  await expect(app.header).toSay("64 mi to go");
});
