import { truncateSync, writeFileSync } from "node:fs";
import { expect, test } from "../fixtures.mjs";
import {
  button,
  chooseFiles,
  exportJourney,
  field,
  goHome,
  goToTab,
  importFile,
  panel,
  paste,
  play,
  press,
  startSample,
  stepHeading,
} from "./app.mjs";

const rows = (members) =>
  ["Name,Survival", ...Array.from({ length: members }, (_, index) => `Walker ${index + 1},2`)].join("\n");

/** The sample's export, with its route cut into so many stages. */
async function withStages(page, stages) {
  await startSample(page);
  const file = JSON.parse((await exportJourney(page)).text);
  const { route } = file.journeys[0].setup;
  route.stages = Array(stages).fill(route.stages[0]);
  await goHome(page);
  return { name: "long.json", text: JSON.stringify(file) };
}

test("forty members travel, and one more is refused", async ({ page }) => {
  await page.goto("./");
  await press(page, "New journey", "Import characters");
  await paste(page, rows(41));
  await expect(panel(page)).toContainText("more than 40 characters");
  await paste(page, rows(40));
  await press(page, "Add to the party");
  await field(page, "Distance (mi)").fill("100");
  await press(page, "No scenes", "Set out");
  await play(page, 1);
  await expect(stepHeading(page)).toHaveText(/miles/);

  await goToTab(page, "Party");
  await press(page, "Add a member");
  await field(page, "Name").fill("One too many");
  await press(page, "Save");
  await expect(panel(page)).toContainText("A party holds at most 40 members");
});

test("five hundred stages are played, and one more is refused", async ({ page }) => {
  await importFile(page, await withStages(page, 500));
  await play(page, 1);
  await expect(stepHeading(page)).toHaveText(/^12 miles/);

  await goToTab(page, "Route");
  await press(page, "Add a stage");
  await field(page, "Distance (mi)").fill("5");
  await panel(page).locator("[type=submit]").click();
  await expect(panel(page)).toContainText("A route holds at most 500 stages.");
});

test("a name, a day and a note past their limits are refused with the limit", async ({ page }) => {
  await page.goto("./");
  await press(page, "New journey", /^Already on the road/);
  await field(page, "Name 1").fill("n".repeat(81));
  await field(page, "Day").fill("2001");
  await press(page, "Set out");
  await expect(page.getByText("That is longer than 80 characters.")).toBeVisible();
  await expect(page.getByRole("alert").filter({ hasText: /2,?000/ })).toBeVisible();

  await startSample(page);
  await press(page, "More", /^Add a note/);
  await field(page, "Note").fill("n".repeat(2001));
  await press(page, "Save");
  await expect(panel(page)).toContainText("A note holds at most 2000 characters.");
});

test("a 10 MB file is read, and one past the limit is refused", async ({ page }) => {
  const { text } = await withStages(page, 3);
  const huge = test.info().outputPath("huge.json");
  writeFileSync(huge, "");
  truncateSync(huge, 201e6);

  await press(page, "Import");
  await page.getByLabel("Choose a file").setInputFiles(huge);
  await expect(panel(page)).toContainText("larger than 200 MB");

  await chooseFiles(page, { name: "padded.json", text: text.padEnd(10e6) });
  await button(page, "Add").click();
  await expect(stepHeading(page)).toHaveText(/^Morning leg/);
});
