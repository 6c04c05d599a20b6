import { expect, test } from "./fixtures.mjs";
import { ON_THE_ROAD, road, stage } from "./journeys.mjs";

async function onTheRoute(app, title, values, ...buttons) {
  await app.tab("Route");
  await app.open(title);
  for (const name of buttons) await app.panel.press(name);
  await app.save(values);
  await app.tab("Travel");
}

test("a chase is won by the fast pace that its button favours", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await onTheRoute(app, "Chase", {
    Name: "The horse thief",
    "Its lead (mi)": 4,
    "Its speed (mph)": 3,
    "Travel a day": 9,
  });
  await expect(app.group("Pace").row("Slow")).toSay(/\b0% to catch/);
  await expect(app.group("Pace").row("Fast")).toSay("100% to catch");
  await expect(app.header.locator(".rival")).toBeVisible();
  await app.pace("Fast");
  await app.travel();
  await app.rollTheWatch(15);
  await expect(app.step).toSay("The horse thief", "there they are");
  await expect(app.header).toSay("11:00");
  await expect(app.header.locator(".rival")).toBeHidden();
});

test("a chase is lost, under Middle-earth, by a party that dawdles", async ({ app }) => {
  await app.setOut({ ruleSet: "Middle-earth", stages: [road(100)] });
  await onTheRoute(
    app,
    "Chase",
    { Name: "The riders", "It travels": ["On horse"], "The party’s lead (mi)": 8 },
    "A pursuer behind",
  );
  await expect(app.group("Pace").row("Careful")).toSay(/\b0% to escape/);
  await app.pace("Careful");
  await app.callAll(1);
  await app.travel();
  await expect(app.step).toSay("The riders", "no more running");
  await app.tab("Journal");
  await expect(app.root).toSay("The party is overtaken by The riders");
});

test("a crewed ship sails through the night", async ({ app }) => {
  await app.setOut({ stages: [stage(96, "Grassland", { Travel: ["By boat"], Vessel: ["Sailing ship"] })] });
  await expect(app.step).toSay("By sailing ship, crewed");
  await expect(app.group("Pace").root).toBeHidden();
  await app.reachCamp();
  await expect(app.heading("A night aboard")).toBeVisible();
  await app.submit("Sleep until dawn");
  await expect(app.step).toSay("Meanwhile the ship sails 30 miles");
  await app.playUntil("Read the chronicle");
  await expect(app.header).toSay("Day 3 · 07:00");
});

test("the season turns on the way, and the deadline draws nearer", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await onTheRoute(app, "Calendar", { "Today’s date": "20 December 1492" });
  await onTheRoute(app, "Deadline", { "Arrive by": "24 Dec" });
  await expect(app.header).toSay("20 December 1492", "sunset 18:00");
  await expect(app.page.locator("body")).toSay(/5\s*days in hand/);
  await app.reachCamp();
  await app.submit("Sleep until dawn");
  await expect(app.step).toSay("It is now winter");
  await app.reload();
  await expect(app.header).toSay("21 December 1492");
  await expect(app.page.locator("body")).toSay(/4\s*days in hand/);
});
