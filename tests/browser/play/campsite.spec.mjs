// Finding a place for the night.
import { expect, onlyOn, read, test } from "./fixtures.mjs";
import { ON_THE_ROAD, road } from "./journeys.mjs";

onlyOn("phone");

const TIRED = [{ Name: "Ada", Exhaustion: 1, Level: 8, "Hit dice spent": "8d8" }, "Bram"];

test("another hour is a forced march, and may find a better site", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.reachCamp(7);
  await expect(app.step).toSay("Found: 0 properties", "DC 11 forced march");
  await app.open("Push on an hour?");
  await app.assign({ Ada: "Scout", Bram: "Just travel" });
  await app.call({ "Ada: Campsite search": 21, "Ada: Forced march, hour 9": 11, "Bram: Forced march, hour 9": 10 });
  await app.submit("Search for an hour");
  await expect(app.step).toSay("3 properties", "Bram: exhaustion 1, from the forced march.");
  await expect(app.header).toSay("17:00", "73 mi to go");
  await expect(app.step).toSay("Found: 3 properties");
});

test("after sunset only a scout can search, at a disadvantage", async ({ app }) => {
  await app.setOut({ ...ON_THE_ROAD, details: { Season: ["Winter"] } });
  await expect(app.step).toSay("Today’s travel ends at 18:00, in the dark");
  await app.playUntil("Search for an hour", 2);
  await app.assign({ Ada: "Scout", Bram: "Keep Watch" });
  await expect(app.step).toSay("Only a scout can search at night", /Investigation.*disadvantage/);
  await expect(app.die("Bram: Campsite search")).toBeHidden();
});

test("a Comfortable camp lowers exhaustion and gives half the hit dice", async ({ app }) => {
  await app.setOut({ ...ON_THE_ROAD, party: TIRED });
  await app.reachCamp(10);
  await expect(app.button("Comfortable")).toHaveAttribute("aria-pressed", "true");
  await expect(app.step).toSay("Ada will recover one level.");
  await app.playUntil("Sleep until dawn", 5);
  await app.submit("Sleep until dawn");
  await expect(app.step).toSay(/Ada: all hit points · 4 hit dice back, to 4 of 8 · exhaustion falls to 0/);
});

test("a Defendable camp in its place gives a quarter, and says so beforehand", async ({ app }) => {
  await app.setOut({ ...ON_THE_ROAD, party: TIRED });
  await app.reachCamp(10);
  await app.press("Defendable");
  await expect(app.step).toSay("That is more properties than the search found.");
  await app.press("Comfortable");
  await expect(app.step).toSay("Ada will not recover: the camp is not Comfortable.");
  await app.playUntil("Sleep until dawn", 5);
  await app.sleepAndLookBack();
  await expect(app.root).toSay(
    "Defendable: DC 15 Athletics",
    /Ada: all hit points · 2 hit dice back, to 2 of 8 · exhaustion stays 1/,
  );
});

test("an inn needs no search, is Comfortable, and can feed the party", async ({ app }) => {
  await app.setOut({ ...ON_THE_ROAD, party: TIRED, stages: [road(20, { "Town at its end": "Oakford" }), road(50)] });
  await app.playUntil("Rest 1 hour");
  await app.takeABreak();
  await app.mainButton.click();
  await app.fill({ "Stop at Oakford": true });
  await app.playUntil("Sleep until dawn", 5);
  await expect(app.header).toSay("14:40", "50 mi to go");
  const [rations] = (await read(app.header)).match(/\d+ rations/);
  await app.fill({ "The inn feeds us": true });
  await app.playUntil("Sleep until dawn", 5);
  await app.sleepAndLookBack();
  await expect(app.root).toSay("Oakford", "exhaustion falls to 0");
  await expect(app.header).toSay("Day 2", rations);
});

test("a day without travel passes in place", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.more("Spend the day here");
  await app.playUntil("Sleep until dawn", 9);
  await app.clearEvenings("Ada", "Bram");
  await app.submit("Sleep until dawn");
  await expect(app.header).toSay("Day 2 · 07:00", "100 mi to go", "8 rations");
});

test("a night can be marched through", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.reachCamp(9);
  await app.more("Travel a leg");
  await app.callAll(20);
  await app.travel();
  await app.callAll(20);
  await app.mainButton.click();
  await app.more("Travel a leg");
  await expect(app.step).toSay("Night leg");
  await app.callAll(20);
  await app.travel();
  await expect(app.step).toSay("DC 18");
  await expect(app.header).toSay("Day 2 · 00:00", "56 mi to go");
});
