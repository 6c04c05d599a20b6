// Changing one's mind, key by key or screen by screen, loses nothing else.
import { expect, onlyOn, test } from "./fixtures.mjs";

onlyOn("phone");

async function retype(field, text) {
  await field.press("End");
  while (await field.inputValue()) await field.press("Backspace");
  await field.pressSequentially(text);
}

test("retyping a level and a maximum keeps the kind of hit die and the wounds", async ({ app }) => {
  await app.setOut({ party: [{ Name: "Ada", "Hit dice": "5d10", "Maximum hit points": 44, "Hit points now": 12 }] });
  await app.tab("Party");
  await app.open("Ada");
  await app.panel.unfoldAll();
  await retype(app.panel.field("Level"), "6");
  await retype(app.panel.field("Maximum hit points"), "52");
  await expect(app.panel.field("Hit dice")).toHaveValue("6d10");
  await expect(app.panel.field("Hit points now")).toHaveValue("20");
});

test("text that is refused leaves the old value in force, and not its first digits", async ({ app }) => {
  await app.startSample();
  await app.press("Length, light and who comes along");
  await retype(app.field("Length of the leg"), "90");
  await expect(app.heading("Morning leg")).toHaveText("Morning leg · 4 h");

  await app.tab("Rules");
  await app.open("House rules");
  await app.panel.press("Speeds, times and distances");
  await retype(app.panel.field("Midday break"), "30");
  await expect(app.panel.root).toContainText("Nothing differs from the default.");
  await retype(app.panel.field("Midday break"), "1,5");
  await expect(app.panel.root).toContainText("Differs from the default: Midday break 1 h 30 min.");
  await app.panel.submit("Done");
  await app.tab("Travel");
  await app.press("Undo");
  await expect(app.button("Undo")).toBeDisabled();
});

test("Redo brings back the dice that were typed into the next form", async ({ app }) => {
  await app.startSample();
  await app.travel();
  await app.takeABreak();
  await app.fill({ "Maren’s activity": ["Hunt & Forage"] });
  await app.call({ "Hunt & Forage": 17 });
  await app.press("Undo");
  await app.press("Redo");
  await expect(app.die("Hunt & Forage")).toHaveValue("17");
});

test("a stage keeps its own town when another is added, and the destination moves on", async ({ app }) => {
  await app.draft({ stages: [{ "Distance (mi)": 10, "Town at its end": "Bree" }] });
  await app.press("Add a stage");
  await app.fill({ To: "Rivendell" });
  await app.press("Add a stage");
  await expect(app.group("Stage 1").root).toContainText("ends at Bree");
  await expect(app.group("Stage 2").root).not.toContainText("ends at");
  await expect(app.group("Stage 3").root).toContainText("ends at Rivendell");
});

test("a half-entered journey is discarded only when the table says so", async ({ app }) => {
  await app.draft({ party: ["Zed"] });
  await app.press("Start again");
  await app.panel.press("Keep it");
  await expect(app.field("Name 1")).toHaveValue("Zed");
  await app.press("Start again");
  await app.panel.submit("Discard it");
  await expect(app.field("Name 1")).toHaveValue("");
});

test("the forecast of a new journey follows its route", async ({ app }) => {
  await app.draft({ stages: [{ "Distance (mi)": 20, Way: ["Road"] }] });
  await app.press("Forecast");
  await expect(app.panel.root).toContainText("Normal: day 1");
  await app.panel.press("Close");
  await app.fill({ "Distance (mi)": 60 });
  await app.press("Forecast");
  await expect(app.panel.root).toContainText("Normal: day 3");
});

test("a panel closes when another tab plays, and each tab keeps its own view", async ({ app, context }) => {
  await app.startSample();
  const other = await context.newPage();
  await other.goto(app.page.url());
  await app.tab("Route");
  await app.press("Adjust place and time");
  await other.getByRole("button", { name: "DM view" }).click();
  await other.getByRole("button", { name: "Travel 4 hours" }).click();
  await expect(app.panel.root).toBeHidden();
  await expect(app.root).toContainText("Another tab has moved this journey on");
  await app.reload();
  await other.reload();
  await expect(app.header).toContainText("DM view");
  await expect(other.getByRole("banner")).toContainText("Player view");
});

test("house rules go out as a file and come back in", async ({ app }) => {
  await app.startSample();
  await app.tab("Rules");
  await app.open("House rules");
  await app.panel.fill({ "Track water": true });
  await app.panel.press("Export");
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.panel.press("Download")]);
  await app.panel.press("Close");
  await app.panel.press("Reset");
  await expect(app.panel.checkbox("Track water")).not.toBeChecked();
  await app.panel.press("Import");
  await app.panel.root.getByLabel("Choose a file").setInputFiles(await download.path());
  await app.panel.submit("Use them");
  await expect(app.panel.checkbox("Track water")).toBeChecked();
});
