// Stopping a leg or a night for an encounter.
import { expect, onlyOn, test } from "./fixtures.mjs";
import { ON_THE_ROAD } from "./journeys.mjs";

onlyOn("phone");

async function interruptedLeg(app) {
  await app.setOut({ ...ON_THE_ROAD, party: [{ Name: "Ada", "Maximum hit points": 30 }, "Bram", "Cleo"] });
  await app.assign({ Ada: "Keep Watch", Bram: "Hunt & Forage", Cleo: "Draw a Map" });
  await app.call({ "Bram: Hunt & Forage": 12, "Cleo: Draw a Map": 11 });
  await app.interrupt("09:00", { watch: 16 });
}

test("an interrupted leg banks its miles, says who notices, and resumes with its rolls", async ({ app }) => {
  await interruptedLeg(app);
  await expect(app.header).toSay("09:00", "94 mi to go", "10 rations");
  await expect(app.step).toSay(/Ada Keeping watch.*16 Bram Away from the group.*10 Cleo Distracted.*5/, "daylight");
  await app.fill({ "The threat’s Stealth": 16 });
  await expect(app.step).toSay("Noticed by Ada, in time to warn the others.");
  await app.fill({ "The threat’s Stealth": 17 });
  await expect(app.step).toSay("Nobody notices. The party is surprised.");

  await app.fill({ "Time lost": "30 min", "Damage to Ada": 7, "There was a fight": true });
  await app.submit("Resume");
  await expect(app.header).toSay("11:30", "88 mi to go", "12 rations");
  await app.tab("Party");
  await expect(app.row("Ada")).toSay("23/30 hit points");
});

test("a short rest can follow, and then the rest of the leg", async ({ app }) => {
  await interruptedLeg(app);
  await app.group("What next").press("Short rest");
  await app.playUntil("Resume the leg");
  await expect(app.header).toSay("10:00", "94 mi to go");
  await app.submit("Resume the leg");
  await expect(app.header).toSay("12:00", "88 mi to go");
});

test("the party can camp where it was stopped", async ({ app }) => {
  await interruptedLeg(app);
  await app.group("What next").press("Camp here");
  await app.playUntil("Sleep until dawn");
  await app.submit("Sleep until dawn");
  await expect(app.header).toSay("Day 2", "94 mi to go");
});

test("a leg that is already over can be interrupted at a typed time", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.assign({ Ada: "Keep Watch", Bram: "Just travel" });
  await app.travel();
  await expect(app.header).toSay("11:00", "88 mi to go");
  await app.press("Interrupt");
  await app.panel.fill({ "Or a time of your own": "3pm" });
  await app.panel.submit("Stop at that time");
  await expect(app.panel.root).toSay("Pick one of the hours above");
  await app.panel.fill({ "Or a time of your own": "8.20" });
  await app.panel.submit("Stop at that time");
  await expect(app.header).toSay("08:20", "96 mi to go");
  await app.rollTheWatch(18);
  await expect(app.step).toSay(/Ada Keeping watch.* 18 Bram/);
  await app.submit("Resume");
  await expect(app.header).toSay("11:00", "88 mi to go");
});

test("a night ambush shows the watch, the sleepers and the camp's defences", async ({ app }) => {
  await app.setOut({ ...ON_THE_ROAD, party: [{ Name: "Ada", Exhaustion: 1 }, "Bram"] });
  await app.reachCamp(15);
  await app.clearEvenings("Ada", "Bram");
  await app.evening("Ada", { "Hour 1": ["Set up Traps"] });
  await app.setWatches({ "02:00": "Bram" });
  await app.call({ "Ada: Set up Traps": 13 });
  await app.interrupt("03:00", { watch: 14 });
  await expect(app.step).toSay(
    "Interrupted at 03:00",
    "Ada Asleep",
    /Bram Keeping watch.* 14/,
    "It is dark",
    "Hidden: DC 15",
    "Traps: DC 13",
    "Ada, exhaustion 1: disadvantage on checks",
  );
  await app.fill({ "The threat’s Stealth": 12, "There was a fight": true });
  await expect(app.step).toSay("Noticed by Bram");
  await app.submit("Resume");
  await expect(app.header).toSay("Day 2 · 07:00");
  await expect(app.step).toSay("exhaustion falls to 0");
});
