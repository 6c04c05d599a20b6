import { expect } from "../fixtures.mjs";
import { addNote, button, clipboard, download, goToTab, play, press, SAMPLE, startSample } from "./app.mjs";
import { test } from "./devices.mjs";

const SECRET = "The guide is a spy";

async function copyAndSave(page) {
  await press(page, "Copy");
  await expect(page.getByText("Copied.")).toBeVisible();
  return { copied: await clipboard(page), saved: await download(page, button(page, "Save as Markdown")) };
}

test("the chronicle is copied and saved as Markdown, with secrets for the DM alone", async ({ page }) => {
  await startSample(page);
  await play(page, 7);
  await addNote(page, SECRET, { secret: true });
  await press(page, "The chronicle");

  const { copied, saved } = await copyAndSave(page);
  expect(copied).toMatch(new RegExp(`^${SAMPLE}\n\nDay 1.*\n.*Maren.*\n\nDay 2`));
  expect(saved.name).toBe("Millbrook-to-Highwatch.md");
  expect(saved.text).toMatch(new RegExp(`^# ${SAMPLE}\n\n## Day 1.*\n\n.*Maren.*\n\n## Day 2`));
  for (const text of [copied, saved.text]) expect(text).toContain(`(DM: ${SECRET}`);

  await press(page, "DM view");
  const players = await copyAndSave(page);
  for (const text of [players.copied, players.saved.text, await page.locator("body").innerHTML()]) {
    expect(text).toContain("Day 2");
    expect(text).not.toContain(SECRET);
  }
});

test("the journal still has its last entries after days off the road", async ({ page }) => {
  await startSample(page);
  await press(page, "More", /^Time off the road/);
  await page.getByRole("textbox", { name: "Days" }).fill("9");
  await play(page, 1);
  await goToTab(page, "Journal");
  await expect(page.getByRole("main")).toContainText("9 days off the road");
});
