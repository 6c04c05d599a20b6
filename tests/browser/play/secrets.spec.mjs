// Player view keeps the DM's secrets.
import { expect, onlyOn, read, test } from "./fixtures.mjs";
import { IN_THE_FOREST } from "./journeys.mjs";
import { asRead } from "./wording.mjs";

const SECRETS = [
  /basilisk/i,
  /traitor/i,
  /Legendary|Arcana[^<]{0,30}DC/,
  /off course|wrong way|where it thinks|missed by.{0,40}half speed/i,
  // The forecast's chance of getting lost is no secret.
  /\blost\b(?! ([<>]|&[lg]t;)?\d+%)/i,
  /Reveal the truth/,
  /Navigate[^<]{0,60}DC|Moderate · DC/,
];

/** Looks through the whole document: text that is not shown, attributes and typed values too. */
async function expectNoSecret(page, secrets = SECRETS) {
  const everything = await page.evaluate(() => {
    const values = [...document.querySelectorAll("input, textarea")].map((field) => field.value);
    return [document.title, document.body.outerHTML, document.body.innerText, ...values].join("<");
  });
  const text = asRead(everything);
  const leaks = secrets.map((secret) => text.search(secret)).filter((at) => at >= 0);
  expect(leaks.map((at) => text.slice(Math.max(0, at - 60), at + 60))).toEqual([]);
}

test("a lost day in Player view shows no secret on any tab or panel", async ({ app, page }) => {
  test.slow();
  // No die can bring this guide's total above 5, or up to the DC.
  await app.setOut({ ...IN_THE_FOREST, party: [{ Name: "Ada", Survival: -15 }, "Bram"] });
  await app.more("Pin an event");
  await app.save({ "What happens": "A basilisk", "Along the route (mi)": 50 });
  await app.more("Add a note");
  await app.save({ Note: "Bram is the traitor", "For the DM alone": true });
  await app.tab("Party");
  await app.press("Add a magic item");
  await app.save({ Name: "Grey cloak", Rarity: ["Legendary"] });
  await app.tab("Travel");
  await app.leaveView("DM view");

  while (!(await read(app.header)).includes("Day 2")) {
    if (await app.heading("Morning leg").or(app.heading("Afternoon leg")).isVisible()) {
      await app.pace("Normal");
      await app.assign({ Ada: "Navigate", Bram: "Keep Watch" });
      await expect(app.step).toSay("blind");
    }
    if (await app.heading("Make camp").isVisible()) {
      await app.clearEvenings("Ada", "Bram");
      await app.evening("Bram", { "Hour 1": ["Identify Magic Item"] });
    }
    await app.callAll(15);
    await expectNoSecret(page);
    await app.mainButton.click();
  }
  await expect(app.header).toSay("52 mi to go");

  const panels = {
    Travel: ["Suggest jobs", "Forecast", "Travel on", "More", "Interrupt"],
    Party: ["Ada", "Grey cloak", "Add an effect", "Correct supplies"],
    Route: ["Light forest"],
    Journal: ["Add a note"],
  };
  for (const [tab, titles] of Object.entries(panels)) {
    await app.tab(tab);
    await app.unfoldAll();
    await expectNoSecret(page);
    for (const title of titles) {
      await app.row(title).first().click();
      if (title === "Forecast") await expect(page.locator("body")).toSay("runs at each pace");
      await expectNoSecret(page);
      // On a laptop the forecast is a column.
      if (title !== "Forecast" || (await app.panel.root.isVisible())) await app.panel.press("Close");
    }
  }
  await app.press("The chronicle");
  await expect(app.root).toSay("8 miles");
  await expectNoSecret(page);
  await app.tab("Rules");
  await app.menu();
  await expectNoSecret(page);
  await app.panel.press("Close");

  await app.leaveView("Player view");
  await app.tab("Journal");
  await expect(app.root).toSay("Bram is the traitor", "lost");
  await app.tab("Route");
  await expect(app.root).toSay("A basilisk", "8 miles off course");
  await app.press("Reveal the truth");
  await app.leaveView("DM view");
  await expect(app.header).toSay(/6[08] mi to go/);
});

test.describe(() => {
  onlyOn("laptop");

  test("a near miss, the wrong way and being lost look the same to the players", async ({ app }) => {
    await app.setOut({ ...IN_THE_FOREST, details: { Directions: ["Crude map"] } });
    const seen = [];
    for (const total of [13, 8, 3]) {
      await app.pace("Normal");
      await app.assign({ Ada: "Navigate", Bram: "Keep Watch" });
      await app.call({ "Ada: Navigate": total });
      await app.leaveView("DM view");
      await expect(app.die("Ada: Navigate")).toBeHidden();
      await expectNoSecret(app.page);
      await app.leaveView("Player view");
      await app.travel();
      await app.leaveView("DM view");
      await expect(app.step).toSay("4 miles through", "Rolled blind");
      seen.push([await app.header.innerHTML(), await app.step.innerHTML()]);
      await app.leaveView("Player view");
      await app.press("Undo");
    }
    expect(seen).toEqual([seen[0], seen[0], seen[0]]);
  });

  test("Undo in Player view does not bring a blind roll to light", async ({ app, page }) => {
    await app.setOut(IN_THE_FOREST);
    await app.assign({ Ada: "Navigate", Bram: "Just travel" });
    await app.call({ "Ada: Navigate": -7 });
    await app.travel();
    await app.leaveView("DM view");
    await app.press("Undo");
    await expect(app.step).toSay("Morning leg", "blind", "Normal ≈ 4.2 mi");
    await expectNoSecret(page, [...SECRETS, /−7\b|<-7</]);
  });
});
