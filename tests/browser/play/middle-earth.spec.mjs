// The Middle-earth shift rules.
import { expect, onlyOn, test } from "./fixtures.mjs";
import { road, stage } from "./journeys.mjs";

const JOURNEY = {
  ruleSet: "Middle-earth shifts",
  stages: [stage(130, "Grassland", { "Town at its end": "Bree" }), road(400, { Way: ["River"], Travel: ["By boat"] })],
};

const EXPANDED_WORDS = [
  /\brations?\b/i,
  /\blegs?\b/i,
  /forced march/i,
  /campsite/i,
  /hit dic?e/i,
  /Navigat(e|ion)/,
  /Trailblaze|Keep Watch|Hunt & Forage|Comfortable|Abundance/,
];

/** Plays a shift with 15 on every check but those given, and goes on from its result. */
async function shift(app, totals = {}) {
  await app.callAll(15);
  await app.call(totals);
  await app.travel();
  await expect(app.mainButton).not.toHaveText(/^Travel/);
  if ((await app.mainButton.innerText()) === "Next shift") await app.mainButton.click();
}

async function dayAndCamp(app, totals) {
  await shift(app, totals);
  await shift(app, totals);
  await app.submit("Camp until dawn");
}

test("a week with a change of mode, a skipped rest, a fourth night and lodging", async ({ app }) => {
  test.slow();
  await app.setOut(JOURNEY);
  await dayAndCamp(app);
  await expect(app.header).toSay("Day 2", "510 mi to go", "1/3 nights out");

  await shift(app);
  await shift(app);
  await app.open("Skip the rest");
  await expect(app.step).toSay("Third shift, with no rest");
  await shift(app);
  await expect(app.header).toSay("Day 3", "480 mi to go", "1 exhaustion", "2/3 nights out");
  await expect(app.step).toSay("disadvantage: exhaustion 1");

  await dayAndCamp(app);
  await expect(app.header).toSay("Day 4", "460 mi to go", "0 exhaustion", "3/3 nights out");
  await expect(app.step).toSay(/fourth|Another night/);

  await dayAndCamp(app);
  await expect(app.header).toSay("Day 5", "440 mi to go", "1 exhaustion");
  await expect(app.step).toSay("too many nights without lodging");

  await app.open("Mode, skills");
  await app.group("Mode").press("On horse");
  await app.fill({ "Stop at Bree": true });
  await shift(app);
  await expect(app.header).toSay("Bree", "400 mi to go");
  await app.submit("Take lodging");
  await expect(app.header).toSay("Day 6", "0 exhaustion", "0/3 nights out");

  await app.open("Mode, skills");
  await expect(app.group("Mode").button("By boat")).toHaveAttribute("aria-pressed", "true");
  await dayAndCamp(app);
  await expect(app.header).toSay("Day 7", "80 mi to go");
  await app.callAll(15);
  await app.travel();
  await expect(app.header).toSay("Day 7 · 10:00");
  await expect(app.step).toSay("Arrived at", "530 miles travelled");
});

test.describe(() => {
  onlyOn("phone");

  test("a third failed check costs morale, and Stealth passes on half", async ({ app }) => {
    await app.setOut(JOURNEY);
    await app.pace("Rushed");
    await shift(app, { Pathfinding: 4, Tracking: 4, "Ada: Stealth": 4 });
    await expect(app.header).toSay("524 mi to go", "0 morale", "2/3 failed today");
    await shift(app, { "Ada: Stealth": 4, "Bram: Stealth": 4 });
    await expect(app.header).toSay("−1 morale");
    await expect(app.step).toSay(/Morale −1 .*Intimidation/i, "In the morning: morale 0");
  });

  test("a third hungry day exhausts the party, after a warning", async ({ app }) => {
    await app.setOut(JOURNEY);
    await app.press("Adjust these");
    await app.fill({ "Hungry days": 2 });
    await expect(app.header).toSay("2/3 hungry days");
    await expect(app.step).toSay("If no food is found today, hunger costs a level of exhaustion.");
    await dayAndCamp(app, { Foraging: 2 });
    await expect(app.header).toSay("1 exhaustion", "0/3 hungry days");
  });

  test("a shift can have a check waived, and be interrupted", async ({ app }) => {
    await app.setOut(JOURNEY);
    await app.open("Mode, skills");
    await app.group("Waived this shift").press("Tracking");
    await expect(app.die("Tracking")).toBeHidden();
    await app.callAll(15);
    await app.interrupt("10:00");
    await expect(app.header).toSay("525 mi to go");
    await expect(app.step).toSay("The party passed its Stealth check");
    await app.submit("Resume");
    await expect(app.header).toSay("14:00", "520 mi to go", "0/3 failed today");
  });

  test("nothing of the other rule set shows", async ({ app }) => {
    const expectClean = (area) => expect(area.root).not.toSay(...EXPANDED_WORDS);
    const lookInto = async (title) => {
      await app.row(title).first().click();
      await expectClean(app.panel);
      await app.panel.press("Close");
    };
    await app.startSample("Try a Middle-earth sample");
    for (let step = 0; step < 4; step++) {
      await expectClean(app);
      await app.mainButton.click();
    }
    for (const title of ["Suggest jobs", "Travel on", "More", "Interrupt"]) await lookInto(title);
    for (const [tab, titles] of Object.entries({
      Party: ["Halbeth", "Add an effect"],
      Route: ["The Old Road", "Adjust place and time"],
      Journal: [],
      Rules: ["House rules"],
    })) {
      await app.tab(tab);
      for (const title of titles) await lookInto(title);
      await app.unfoldAll();
      await expectClean(app);
    }
  });
});
