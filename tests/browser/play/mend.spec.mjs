// Changing the past keeps what came after it.
import { expect, read, test } from "./fixtures.mjs";
import { IN_THE_FOREST } from "./journeys.mjs";

const mendButton = (app, total, roll) => app.root.getByRole("button", { name: new RegExp(`^${total} Mend .*${roll}`) });

/** A leg with Navigate 8, a note, and a break with chosen jobs and typed dice. */
async function playAMorning(app) {
  await app.setOut(IN_THE_FOREST);
  await app.assign({ Ada: "Navigate", Bram: "Sneak" });
  await app.call({ "Ada: Navigate": 8, "Bram: Sneak": 16 });
  await app.travel();
  await app.tab("Journal");
  await app.press("Add a note");
  await app.save({ Note: "A ford" });
  await app.tab("Travel");
  await app.takeABreak();
  await app.fill({ "Ada’s activity": ["Hunt & Forage"], "Bram’s activity": ["Set up Traps"] });
  await app.call({ "Ada: Hunt & Forage": 14, "Bram: Set up Traps": 19 });
  await app.mainButton.click();
  await expect(app.header).toSay("12:00", "56 mi to go");
}

test("a roll is mended from the journal, the later steps stand, and one Undo takes it back", async ({ app, page }) => {
  await playAMorning(app);
  await app.tab("Journal");
  await app.unfoldAll();
  await mendButton(app, 8, "Navigate").click();
  await app.panel.fill({ "New total": 18 });
  await app.panel.submit("Mend");
  await expect(page.locator("body")).toSay("Navigate is now 18, not 8", "52 mi to go (was 56)");
  await expect(page.getByText(/Navigate is now 18/)).toBeInViewport();
  await expect(app.root).toSay("A ford", "Called 14", "Called 19");

  await app.reload();
  await app.tab("Travel");
  await app.press("Undo");
  await expect(app.header).toSay("12:00", "56 mi to go");
});

test("a roll is mended on its result", async ({ app }) => {
  await app.setOut(IN_THE_FOREST);
  await app.assign({ Ada: "Navigate", Bram: "Sneak" });
  await app.call({ "Ada: Navigate": 8 });
  await app.travel();
  const [watch] = (await read(app.step)).match(/Bram Sneak d20: \d+/);
  await mendButton(app, 8, "Navigate").click();
  await app.panel.fill({ "New total": "x" });
  await app.panel.mainButton.click();
  await expect(app.panel.field("New total")).toHaveAttribute("aria-invalid", "true");
  await app.panel.fill({ "New total": " +18" });
  await app.panel.submit("Mend");
  await expect(app.step).toSay("8 miles through", watch);
});

test("Undo and a different play keep the later break and the note", async ({ app }) => {
  await playAMorning(app);
  for (let undone = 0; undone < 3; undone++) await app.press("Undo");
  await app.call({ "Ada: Navigate": 18 });
  await app.travel();
  await app.reload();
  await app.takeABreak();
  await expect(app.chosen("Bram’s activity")).toSay("Set up Traps");
  await expect(app.die("Ada: Hunt & Forage")).toHaveValue("14");
  await expect(app.die("Bram: Set up Traps")).toHaveValue("19");
  await app.tab("Journal");
  await expect(app.root).toSay("A ford");
});
