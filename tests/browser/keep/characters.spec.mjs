import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../fixtures.mjs";
import { ROOT } from "../paths.mjs";
import {
  button,
  chooseFiles,
  closePanels,
  download,
  exportJourney,
  field,
  goToTab,
  journal,
  panel,
  paste,
  play,
  press,
  startSample,
} from "./app.mjs";

const fixture = (name) => ({ name, text: readFileSync(join(ROOT, "tests/fixtures/characters", name), "utf8") });

async function importIntoNewJourney(page) {
  await page.goto("./");
  await press(page, "New journey", "Import characters");
}

test("several files are looked over before anyone joins", async ({ page }) => {
  const files = [fixture("foundry.json"), fixture("beyond.json"), { name: "sheet.pdf", text: "%PDF-1.7" }];
  await importIntoNewJourney(page);
  await chooseFiles(page, ...files);
  for (const words of [
    "Maren Thorn",
    "Odo Bürr",
    "Exhaustion 2",
    "“1d4” is not a fixed number",
    "sheet.pdf: It is a PDF",
  ]) {
    await expect(panel(page)).toContainText(words);
  }
  await closePanels(page);
  await expect(field(page, "Name 1")).toBeEmpty();

  await press(page, "Import characters");
  await chooseFiles(page, ...files);
  await press(page, "Add to the party");
  await field(page, "Distance (mi)").fill("40");
  await press(page, "Set out");
  await goToTab(page, "Party");
  await expect(button(page, /^Maren Thorn.*Exhaustion 2 of 6/)).toBeVisible();
  await expect(button(page, /^Odo Bürr.*Exhaustion 1 of 6/)).toBeVisible();
});

test("a spreadsheet gives its numbers and features", async ({ page }) => {
  await importIntoNewJourney(page);
  await chooseFiles(page, fixture("party.csv"));
  await expect(panel(page)).toContainText("Stealth +13");
  await press(page, "Add to the party");

  await expect(field(page, "Name 2")).toHaveValue("Zoë");
  await expect(button(page, /^Trance Zoë/)).toBeVisible();
  await expect(button(page, /^Reliable Talent Odo Burr/)).toBeVisible();
});

test("the template imports as it is", async ({ page }) => {
  await importIntoNewJourney(page);
  await chooseFiles(page, await download(page, button(page, "Download the template")));
  await press(page, "Add to the party");
  await expect(field(page, "Name 1")).not.toBeEmpty();
});

test("importing again after a level-up updates the character and keeps the journey's state", async ({ page }) => {
  await startSample(page);
  await play(page, 1);
  await goToTab(page, "Party");
  await press(page, /^Maren/, "Raise Exhaustion", "Save", "Import characters");
  await paste(page, "Name\tClass\tLevel\tPerception\tBackstory\nMaren\tRanger\t6\t8\tRaised by owls");
  await expect(panel(page).getByText("updates", { exact: true })).toBeVisible();
  await press(page, "Add to the party");

  await expect(button(page, /^Maren/)).toHaveAccessibleName(/Hit dice 6\/6 · Passive 13.*Exhaustion 1 of 6/);
  expect(await journal(page)).toContain("12 miles along King’s Road");
  expect((await exportJourney(page)).text).not.toContain("owls");
});

test("a wrong file gets a message that names the cause", async ({ page }) => {
  await importIntoNewJourney(page);
  for (const [text, cause] of [
    ['{"success":false,"message":"Unauthorized Access Attempt.","data":null}', "private character"],
    [fixture("foundry.json").text.replace('"type": "character"', '"type": "npc"'), "a monster"],
    ["%PDF-1.7", "a PDF"],
    [fixture("beyond.json").text.slice(0, 300), "cut short"],
    ["", "nothing in it"],
  ]) {
    await chooseFiles(page, { name: "character.json", text });
    await expect(panel(page).getByRole("alert").first()).toContainText(cause);
  }
});
