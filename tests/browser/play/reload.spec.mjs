// A reload loses nothing, whenever it comes.
import { expect, onlyOn, read, test } from "./fixtures.mjs";
import { IN_THE_FOREST, road } from "./journeys.mjs";

async function expectToSurviveReload(app) {
  const [header, step] = [await read(app.header), await read(app.step)];
  await app.reload();
  await expect.poll(() => read(app.step)).toBe(step);
  expect(await read(app.header)).toBe(header);
}

for (const [sample, steps] of [
  ["Try a sample journey", 8],
  ["Try a Middle-earth sample", 6],
]) {
  test(`every phase of a day survives a reload: ${sample}`, async ({ app }) => {
    await app.startSample(sample);
    for (let step = 0; step < steps; step++) {
      await expectToSurviveReload(app);
      await app.mainButton.click();
    }
    await expect(app.header).toSay("Day 2");
  });
}

test.describe(() => {
  onlyOn("phone");

  test("a half-entered journey survives, with its open panel and its mistake", async ({ app }) => {
    await app.visit();
    await app.press("New journey");
    await app.fill({ "Name 1": "Ada", To: "Dunmere", "Distance (mi)": "thirty", Terrain: ["Swamp"] });
    await app.press("Details of member 1");
    await app.panel.fill({ Survival: 5 });
    await app.reload();
    await expect(app.panel.field("Survival")).toHaveValue(/5/);
    await app.save();
    await expect(app.field("Name 1")).toHaveValue("Ada");
    await expect(app.field("To")).toHaveValue("Dunmere");
    await expect(app.field("Distance (mi)")).toHaveValue("thirty");
    await expect(app.chosen("Terrain")).toHaveText("Swamp");
  });

  test("half-filled forms of a leg, an interruption and a camp survive", async ({ app }) => {
    await app.setOut(IN_THE_FOREST);
    await app.pace("Slow");
    await app.assign({ Ada: "Navigate", Bram: "Sneak" });
    await app.call({ "Ada: Navigate": 17 });
    await expectToSurviveReload(app);
    await expect(app.group("Pace").row("Slow")).toHaveAttribute("aria-pressed", "true");
    await expect(app.chosen("Bram’s job")).toHaveText("Sneak");
    await expect(app.die("Ada: Navigate")).toHaveValue("17");

    await app.interrupt("09:00");
    await app.fill({ "The threat’s Stealth": 13, "Time lost": 20 });
    await expectToSurviveReload(app);
    await expect(app.field("The threat’s Stealth")).toHaveValue("13");
    await expect(app.field("Time lost")).toHaveValue(/^20/);

    await app.reachCamp();
    await app.evening("Ada", { "Hour 1": ["Fortify Camp"] });
    await app.call({ "Ada: Fortify Camp": 19 });
    await expectToSurviveReload(app);
    await expect(app.die("Ada: Fortify Camp")).toHaveValue("19");
  });

  test("the arrival survives, and the first screen lists the journey", async ({ app }) => {
    await app.setOut({ stages: [road(6, { "Town at its end": "Dunmere" })] });
    await app.travel();
    await expect(app.step).toSay("Arrived at Dunmere");
    await expectToSurviveReload(app);
    await app.menu();
    await app.panel.open("All journeys");
    await expect(app.root).toSay("Dunmere");
  });
});
