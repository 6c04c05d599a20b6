// The samples, played by the main button alone.
import { expect, read, test } from "./fixtures.mjs";

const SAMPLES = [
  { button: "Try a sample journey", miles: 74, destination: "Highwatch", tapsADay: 5 },
  { button: "Try a Middle-earth sample", miles: 324, destination: "Southhaven", tapsADay: 4 },
];

for (const { button, miles, destination, tapsADay } of SAMPLES) {
  test(`the main button alone reaches ${destination}`, async ({ app }) => {
    test.slow();
    await app.startSample(button);
    await expect(app.header).toSay("Day 1", `${miles} mi to go`);
    await app.tapUntil(() => app.heading("Arrived at").isVisible(), 200);
    await expect(app.step).toSay(`Arrived at ${destination}`, "miles travelled");
    await expect(app.header).toSay("0 mi to go");
    await expect(app.header.getByRole("img", { name: `${miles} of ${miles} miles` })).toBeVisible();
    await app.press("Read the chronicle");
    await expect(app.root).toSay("Day 1", `At last the party comes to ${destination}.`);
  });

  test(`a quiet day toward ${destination} takes at most ${tapsADay} taps`, async ({ app }) => {
    await app.startSample(button);
    await app.tab("Route");
    await app.open("No scenes");
    await app.tab("Travel");
    const morning = await app.mainButton.innerText();
    const isNextMorning = async () =>
      (await read(app.header)).includes("Day 2") && (await app.mainButton.innerText()) === morning;
    expect(await app.tapUntil(isNextMorning, 20)).toBeLessThanOrEqual(tapsADay);
  });
}
