// The rules reference.
import { expect, onlyOn, test } from "./fixtures.mjs";
import { IN_THE_FOREST } from "./journeys.mjs";

onlyOn("phone");

test("a term opens its rule, which names its origin", async ({ app }) => {
  await app.setOut(IN_THE_FOREST);
  await app.press("Moderate · DC 10 · −1 mph");
  await expect(app.panel.root).toSay("Terrain", "Adapted", /Severe 20 −3 mph/);
});

test("the reference holds the text's tables and credits its author", async ({ app }) => {
  await app.startSample();
  await app.tab("Rules");
  await app.unfoldAll();
  await expect(app.root).toSay("Plenty Average Scarce Barren 1 10 11 12 15 2 12 14 16 20");
  await expect(app.root).toSay("Very Rare 23", "Departure");
  await app.press("About and credits");
  await expect(app.panel.root).toSay("DracoDruid");
});
