// Scenes of each kind, by day and by night, and a whole montage.
import { expect, onlyOn, test } from "./fixtures.mjs";
import { ON_THE_ROAD, road } from "./journeys.mjs";

onlyOn("phone");

const KINDS = { threat: "Threat", obstacle: "Obstacle", find: "Find", meeting: "Meeting", quiet: "Quiet moment" };

function scene(kind) {
  return `# The cairn
kind: ${kind}
read: Stones, piled by somebody in a hurry.
note: It hides a key.
threat: Stealth 12, Perception 12, rolls 25
spot: DC 1
choice: Take it apart
check: Athletics 12, one
success: {name} lifts the capstone. => gain 3 rations
failure: It topples on {name}. => lose 1 hour`;
}

for (const [kind, name] of Object.entries(KINDS)) {
  test(`a scene of the kind "${name}" is played by day and by night`, async ({ app }) => {
    await app.setOut(ON_THE_ROAD);
    for (const when of ["On a day", "In a night"]) {
      await app.more("Pin an event");
      await app.panel.press(when);
      await app.save({ "What happens": scene(kind) });
    }
    await app.playUntil("Take it apart");
    await expect(app.step).toSay("The cairn", name, "It hides a key.", "3 rations gained", "DC 12");
    await app.callAll(12);
    await app.submit("Take it apart");
    await expect(app.step).toSay("lifts the capstone.");
    await expect(app.header).toSay("09:00", "13 rations");

    await app.playUntil("Take it apart");
    await expect(app.header).toSay("Day 2 · 02:00");
    await app.leaveView("DM view");
    await expect(app.step).toSay("Stones, piled");
    await expect(app.step).not.toSay("a key", "rations gained", "DC 12", "topples");
    await app.callAll(11);
    await app.submit("Take it apart");
    await expect(app.step).toSay("It topples on", "1 h lost.");
  });
}

test("a threat that is fought hands over to the interruption screen", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.assign({ Ada: "Keep Watch", Bram: "Just travel" });
  await app.more("Pin an event");
  await app.save({ "What happens": scene("threat") });
  await app.travel();
  await app.rollTheWatch(12);
  await expect(app.step).toSay("Ada noticed it in time.");
  await app.group("What the party does").open("Fight");
  await app.submit("Fight");
  await expect(app.step).toSay("A fight at", "Afterwards");
});

test("the DM draws another scene, and Undo brings the first back", async ({ app }) => {
  await app.startSample();
  await app.tapUntil(() => app.button("Another scene").isVisible(), 12);
  await app.rollTheWatch(10);
  const title = app.step.locator("h2[tabindex]");
  const first = await title.innerText();
  await app.press("Another scene");
  await expect(title).not.toHaveText(first);
  await app.press("Undo");
  await expect(title).toHaveText(first);
});

test("a montage of 300 miles takes at most 12 taps", async ({ app }) => {
  await app.draft({ stages: [road(140, { "Town at its end": "Oakford" }), road(160)], hasScenes: true });
  await app.open("Montage");
  await app.submit("Set out");
  await app.submit("Travel until something happens");
  await expect(app.step).toSay("The party presses on along the road.");
  await app.tapUntil(() => app.heading("Arrived at").isVisible(), 11);
  await app.press("Read the chronicle");
  await expect(app.root).toSay("Oakford");
});
