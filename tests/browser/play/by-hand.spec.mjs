// A journey entered by hand and played with real dice.
import { expect, test } from "./fixtures.mjs";

test("four names and one stage, played to the end with typed dice", async ({ app, page }) => {
  await app.visit();
  await app.press("New journey");
  for (const [index, name] of ["Ada", " Bram ", "Zoë", "D'Arcy"].entries()) {
    await app.field(`Name ${index + 1}`).click();
    await page.keyboard.type(name);
  }
  await app.fill({ From: "Oakford", To: "Dunmere", "Distance (mi)": " 18,5 miles", Terrain: ["Light forest"] });
  await app.fill({ Rations: 9 });
  await app.submit("Set out");
  await expect(app.header).toSay("Day 1 · 07:00", "Oakford", "18.5 mi to go", "9 rations");

  await app.pace("Normal");
  await app.assign({ Ada: "Navigate", Bram: "Sneak", Zoë: "Draw a Map", "D'Arcy": "Keep Watch" });
  await app.call({ "Zoë: Draw a Map": "20", "Bram: Sneak": " 4 ", "Ada: Navigate": "+10" });
  await page.keyboard.press("Enter");
  await expect(app.step).toSay("8 miles through", "Called 10 against DC 10 · on course", "Bram Sneak Called 4");
  await expect(app.header).toSay("11:00", "10.5 mi to go");

  await app.playUntil("Sleep until dawn", 12);
  await expect(app.header).toSay("16:00", "2.5 mi to go");
  await app.submit("Sleep until dawn");
  await app.unfoldAll();
  await expect(app.step).toSay(/Eaten: .*ration/);
  await expect(app.header).toSay("Day 2 · 07:00");

  await app.pace("Normal");
  await app.assign({ Ada: "Navigate", Bram: "Just travel", Zoë: "Draw a Map", "D'Arcy": "Just travel" });
  await app.callAll(20);
  await app.travel();
  await expect(app.header).toSay("Day 2 · 08:15");
  await expect(app.step).toSay("Arrived at Dunmere", "18.5 miles travelled", "Simple Map: 7 points over 3 legs");
});
