// What a person does in the app, and what they can read off it.
import { readFile } from "node:fs/promises";
import { expect } from "../fixtures.mjs";

export const SAMPLE = "Millbrook to Highwatch";

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
export const field = (scope, name) => scope.getByRole("textbox", { name, exact: typeof name === "string" });
export const panel = (page) => page.getByRole("dialog");
export const mainButton = (page) => page.getByRole("main").locator("[type=submit]");
export const stepHeading = (page) => page.getByRole("main").locator("h2[tabindex]").first();
export const goToTab = (page, name) => page.getByRole("navigation").getByRole("link", { name }).click();
/** The library's rows for journeys or parties of exactly that name. */
export const shelved = (page, name) => button(page, `Manage ${name}`);

/** Presses buttons in turn, in the panel whenever one is open. */
export async function press(page, ...names) {
  for (const name of names) await button((await panel(page).isVisible()) ? panel(page) : page, name).click();
}

/** Closes the panel, and waits until its entry has left the browser's history. */
export async function closePanels(page) {
  while (await panel(page).isVisible()) await press(page, "Close");
  await page.waitForFunction(() => !history.state);
}

/** Fixes the next random number, which a journey about to begin takes as the seed of its dice. With it, the samples have a quiet first day. */
export function fixSeed(page) {
  return page.evaluate(() => {
    crypto.getRandomValues = (bytes) => {
      delete crypto.getRandomValues;
      return bytes.fill(0);
    };
  });
}

export async function startSample(page, { url = "./", sample = "Try a sample journey" } = {}) {
  await page.goto(url);
  await expect(button(page, sample)).toBeVisible();
  await fixSeed(page);
  await press(page, sample);
  await expect(mainButton(page).or(page.locator(".map")).first()).toBeVisible();
}

export async function play(page, taps) {
  for (let tap = 0; tap < taps; tap++) await mainButton(page).click();
}

export async function goHome(page) {
  await press(page, "Menu", /^All journeys/);
  await expect(button(page, "New journey")).toBeVisible();
}

export const openJourney = (page, name) =>
  page
    .getByRole("button")
    .filter({ has: page.getByText(name, { exact: true }) })
    .click();

export async function addNote(page, text, { secret = false } = {}) {
  await goToTab(page, "Journal");
  await press(page, "Add a note");
  await field(page, "Note").fill(text);
  await page.getByRole("checkbox", { name: "For the DM alone" }).setChecked(secret);
  await press(page, "Save");
  await closePanels(page);
}

/** The Journal tab's text, with every roll unfolded. It returns to the Travel tab. */
export async function journal(page) {
  await goToTab(page, "Journal");
  await expect(stepHeading(page)).toHaveText("Journal");
  const folded = page.getByRole("button", { name: /^\d+ rolls?$/, expanded: false });
  while (await folded.count()) await folded.first().click();
  const text = await page.getByRole("main").locator(".page").innerText();
  await goToTab(page, "Travel");
  await expect(stepHeading(page)).not.toHaveText("Journal");
  return text;
}

/** The file that a button or link downloads. */
export async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}

/** The open journey's export. */
export async function exportJourney(page) {
  await press(page, "Menu", /^Export/);
  const file = await download(page, button(page, "Download"));
  await closePanels(page);
  return file;
}

export function chooseFiles(page, ...files) {
  const payloads = files.map(({ name, text }) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) }));
  return page.getByLabel(/^Choose (a file|files)$/).setInputFiles(payloads);
}

export async function paste(page, text) {
  await field(page, "Or paste it here").fill(text);
  await press(page, "Read what is pasted");
}

/** Imports a file from the first screen. */
export async function importFile(page, file) {
  await press(page, "Import");
  await chooseFiles(page, file);
  await press(page, "Add");
}

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** What the browser tells a page that comes back into view. */
export const comeBack = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
