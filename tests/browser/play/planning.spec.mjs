// Odds, suggested jobs, the forecast, and travelling on.
import { expect, onlyOn, read, test } from "./fixtures.mjs";
import { IN_THE_FOREST, ON_THE_ROAD, road } from "./journeys.mjs";

onlyOn("laptop");

test("a row's chance is exact, and follows the pace", async ({ app }) => {
  await app.setOut({ ...IN_THE_FOREST, party: [{ Name: "Ada", Survival: 3 }] });
  await app.assign({ Ada: "Navigate" });
  await expect(app.step).toSay("DC 10 · 70%");
  await app.pace("Slow");
  await expect(app.step).toSay("DC 10 · 91%");
});

test("Suggest jobs serves an aim, says why, and keeps a row set by hand", async ({ app }) => {
  await app.startSample();
  await app.assign({ Torvald: "Read tracks" });
  await app.press("Suggest jobs");
  await app.panel.open("Unseen");
  await expect(app.panel.root).toSay("Torvald, Read tracks: stays as the table chose", "Pip, Sneak:");
  await app.panel.submit("Use these jobs");
  await expect(app.chosen("Pip’s job")).toHaveText("Sneak");
  await expect(app.chosen("Torvald’s job")).toHaveText("Read tracks");
});

test("Suggest jobs fills a camp", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.reachCamp();
  await app.press("Suggest jobs");
  await app.panel.open("Fed");
  await app.panel.submit("Use these jobs");
  await expect(app.die("Ada: Hunt & Forage")).toBeVisible();
  await expect(app.die("Bram: Hunt & Forage")).toBeVisible();
});

test("the forecast works before setting out", async ({ app }) => {
  await app.draft({ stages: [road(60)] });
  await app.press("Forecast");
  await expect(app.panel.root).toSay("Slow: day 4", "Normal: day 3", "Fast: day 2", /\d+ runs at each pace/);
  await expect(app.panel.root.getByRole("img", { name: /^Day of arrival/ })).toHaveCount(3);
});

test("the forecast touches neither the journey nor its dice", async ({ app }) => {
  await app.startSample();
  await app.travel();
  const result = await read(app.step);
  await app.press("Undo");
  await app.press("Forecast");
  await expect(app.root).toSay("runs at each pace", "Food runs out", /needs \d+ packed rations/);
  await app.travel();
  await expect.poll(() => read(app.step)).toBe(result);
});

test("Travel on plays some days into the journal, and one Undo takes them back", async ({ app }) => {
  await app.setOut({ stages: [road(300)], details: { Rations: 40 } });
  const start = await read(app.header);
  await app.press("Travel on");
  await app.panel.fill({ Days: 3, Exhaustion: false });
  await app.panel.submit(/^Travel /);
  await expect(app.header).toSay("Day 4");
  await expect(app.step).toSay("Day 1 to day 4", "The days have passed.");
  await app.tab("Journal");
  await expect(app.root).toSay("Day 3 ·", "Day 2 ·");
  await app.tab("Travel");
  await app.press("Undo");
  await expect.poll(() => read(app.header)).toBe(start);
  await expect(app.button("Undo")).toBeDisabled();
});

test("Travel on stops for an event, at the next town, and at the end", async ({ app }) => {
  const travelOn = async (goal) => {
    await app.press("Travel on");
    await app.panel.open(goal);
    await app.panel.fill({ Exhaustion: false });
    await app.panel.submit(/^Travel /);
  };
  await app.setOut({
    stages: [road(40, { "Town at its end": "Oakford" }), road(30, { "Town at its end": "Dunmere" })],
    details: { Rations: 40 },
  });
  await app.more("Pin an event");
  await app.save({ "What happens": "A toll bridge", "Along the route (mi)": 6 });
  await travelOn("To the end");
  await expect(app.step).toSay("A toll bridge");
  await expect(app.header).toSay("64 mi to go");
  await app.playUntil("Rest 1 hour");
  await app.takeABreak();

  await travelOn("Next town");
  await expect(app.header).toSay("Oakford", "30 mi to go");
  await app.mainButton.click();
  await travelOn("To the end");
  await expect(app.step).toSay("Arrived at Dunmere");
});
