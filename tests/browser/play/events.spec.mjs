// Pinned events, random encounters and the weather.
import { expect, onlyOn, read, test } from "./fixtures.mjs";
import { IN_THE_FOREST, ON_THE_ROAD, road } from "./journeys.mjs";

onlyOn("phone");

test("an event pinned to a place stops the leg there, once", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.more("Pin an event");
  await app.save({ "What happens": "A toll bridge", "Along the route (mi)": 4.5 });
  await app.travel();
  await app.rollTheWatch(10);
  await expect(app.step).toSay("Interrupted at 08:30", "A toll bridge");
  await expect(app.header).toSay("95.5 mi to go");
  await app.submit("Resume");
  await expect(app.header).toSay("11:00", "88 mi to go");
});

test("events pinned to a night and to a day spring in their turn", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  for (const [when, Day, text] of [
    ["In a night", 1, "Howling"],
    ["On a day", 2, "A courier"],
  ]) {
    await app.more("Pin an event");
    await app.panel.press(when);
    await app.save({ "What happens": text, Day });
  }
  await app.playUntil("Resume");
  await expect(app.step).toSay("Howling", "It is dark");
  await app.submit("Resume");
  await app.playUntil("Resume");
  await expect(app.step).toSay("A courier", "It is daylight");
  await expect(app.header).toSay("Day 2");
});

test("random encounters come from the DM's pasted table", async ({ app }) => {
  await app.setOut({ stages: [road(100, { Name: "High Road" })] });
  await app.tab("Route");
  await app.open("Few scenes");
  await app.press("Encounter tables");
  await app.press("Add a table");
  await app.save({ Name: "Moorland", "Encounters, one to a line": "01–60 Grey wolves\n61-00 White wolves\n" });
  await expect(app.row("Moorland")).toSay("2 rows");
  await app.open("High Road");
  await app.save({ "Encounter by day (%)": 100, "Encounter by night (%)": 0, "Encounter table": ["Moorland"] });
  await app.tab("Travel");
  await app.playUntil("Resume");
  await expect(app.step).toSay(/(Grey|White) wolves/);
  await expect(app.header).toSay("Day 1");
});

test("an imported table is previewed, corrected, and then met on the road", async ({ app, page }) => {
  await app.setOut({ stages: [road(100, { Name: "High Road" })] });
  await app.tab("Route");
  await app.open("Few scenes");
  await app.press("Encounter tables");
  await app.press("Import a table");
  await app.panel.fill({ "Or paste it here": "3\t<b>Grey</b> wolves\n1\tWhite wolves" });
  await app.panel.press("Read what is pasted");
  await expect(page.getByRole("dialog")).toSay("Say what its column holds");
  await app.panel.fill({ "Column 1: 3": ["Weight"] });
  await expect(page.getByRole("dialog")).toSay(/75%.*Grey wolves/);
  await app.panel.press("Add 1 table");
  await app.open("High Road");
  await app.save({ "Encounter by day (%)": 100, "Encounter by night (%)": 0 });
  await app.tab("Travel");
  await app.playUntil("Resume");
  await expect(app.step).toSay(/(Grey|White) wolves/);
});

test("weather set by hand raises the DC and slows the party", async ({ app }) => {
  await app.setOut(IN_THE_FOREST);
  await app.tab("Route");
  await app.fill({ Weather: ["Storm"] });
  await app.tab("Travel");
  await expect(app.header).toSay("storm");
  await expect(app.step).toSay("DC 15 · −2 mph");
  await app.assign({ Ada: "Navigate", Bram: "Just travel" });
  await app.call({ "Ada: Navigate": 15 });
  await app.travel();
  await expect(app.step).toSay("4 miles through");
});

test("rolled weather changes over the days", async ({ app }) => {
  await app.setOut({ stages: [road(900)], details: { Rations: 200 } });
  await app.tab("Route");
  await app.fill({ "Rolled weather": true });
  await app.tab("Travel");
  await app.tapUntil(async () => /cloudy|fog|rain|storm/.test(await read(app.header)), 120);
  await expect(app.step).toSay(/Weather: (cloudy|fog|rain|storm)/i);
});
