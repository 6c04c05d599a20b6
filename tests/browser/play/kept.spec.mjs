// What a table has entered outlives every side trip.
import { expect, onlyOn, test } from "./fixtures.mjs";
import { ON_THE_ROAD, stage } from "./journeys.mjs";

onlyOn("phone");

test("Push on an hour has a way back to the filled camp", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.reachCamp();
  await app.evening("Ada", { "Hour 1": ["Set up Traps"] });
  await app.call({ "Ada: Set up Traps": 17 });
  await app.open("Push on an hour");
  await expect(app.die("Ada: Set up Traps")).toBeHidden();
  await app.open("Back to the camp");
  await expect(app.die("Ada: Set up Traps")).toHaveValue("17");
});

test("an evening of Nothing stays so when the rest is longer, and on the next night", async ({ app }) => {
  const evening = app.group("The night’s rota").row("Ada").first();
  await app.setOut(ON_THE_ROAD);
  await app.reachCamp();
  await app.clearEvenings("Ada");
  await app.unfoldAll();
  await app.fill({ "Length of the rest": 11 });
  await expect(evening).toHaveText(/^.?Ada.?\s*\d free$/);
  await app.mainButton.click();
  await app.reachCamp();
  await expect(evening).toHaveText(/^.?Ada.?\s*\d free$/);
});

test("Interrupt keeps typed saves, search rolls and rulings", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.open("Length, light");
  await app.fill({ "Length of the leg": 10, "Last leg of the day": true });
  await app.assign({ Ada: "Scout" });
  await app.callAll(25);
  await app.travel();
  await app.callAll(25);
  await app.root.getByRole("button", { name: /^Ruling on .*Bram.*hour 9/ }).click();
  await app.panel.fill({ Outcome: ["Succeeds by 5 or more"] });
  await app.panel.submit("Done");
  await app.interrupt("09:00", { stretch: "In what has just passed" });
  await app.submit("Resume");
  await app.submit("Find a campsite");
  await app.tab("Journal");
  await app.unfoldAll();
  await expect(app.root).not.toSay("d20");
  await expect(app.root).not.toSay("exhaustion");
  await expect(app.root).toSay("hour 9 Called 25 against DC 11 · the DM’s ruling");
});

test("Travel on starts from the open form, and Undo brings the form back", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.pace("Fast");
  await app.assign({ Ada: "Scout", Bram: "Just travel" });
  await app.call({ "Ada: Scout": 17 });
  await app.press("Travel on");
  await app.panel.fill({ Days: 1 });
  await app.panel.submit(/^Travel /);
  await app.tab("Journal");
  await app.unfoldAll();
  await expect(app.root).toSay("16 miles", "Called 17");

  await app.tab("Travel");
  await app.press("Undo");
  await expect(app.group("Pace").row("Fast")).toHaveAttribute("aria-pressed", "true");
  await expect(app.chosen("Bram’s job")).toSay("Just travel");
  await expect(app.die("Ada: Scout")).toHaveValue("17");
});

test("the forecast rides when the open form does", async ({ app }) => {
  await app.setOut({ ruleSet: "Middle-earth shifts", stages: [stage(200, "Grassland")] });
  await app.open("Mode, skills");
  await app.press("On horse");
  await app.pace("Rushed");
  await app.press("Forecast");
  await expect(app.panel.root).toSay("Rushed: day 3 ");
});

test("Travel on remembers its last order", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.press("Travel on");
  await app.panel.fill({ Days: 1, Pace: ["Slow"], Jobs: ["Fed"], Exhaustion: false, "New terrain": true });
  await app.panel.submit(/^Travel /);
  await app.submit("Next leg");
  await app.reload();
  await app.press("Travel on");
  await expect(app.panel.field("Days")).toHaveValue("1");
  await expect(app.panel.chosen("Pace")).toSay("Slow");
  await expect(app.panel.chosen("Jobs")).toSay("Fed");
  await expect(app.panel.checkbox("Exhaustion")).not.toBeChecked();
  await expect(app.panel.checkbox("New terrain")).toBeChecked();
});
