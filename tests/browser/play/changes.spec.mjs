// Changing the party and the route on the way.
import { expect, onlyOn, test } from "./fixtures.mjs";
import { ON_THE_ROAD, road } from "./journeys.mjs";

onlyOn("phone");

test("members join, leave and rejoin, and the form keeps what was typed", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.assign({ Ada: "Sneak" });
  await app.call({ "Ada: Sneak": 17 });
  await app.tab("Party");
  await app.press("Add a member");
  await app.fillMember({ Name: "Cleo", Kind: "Companion", Perception: 4 });
  await app.open("Bram");
  await app.panel.press("Leave the party");
  await expect(app.row("Bram")).toSay("Has left the party");
  await expect(app.row("Cleo")).toSay("Passive 14");

  await app.tab("Travel");
  await expect(app.select("Cleo’s job")).toBeAttached();
  await expect(app.select("Bram’s job")).not.toBeAttached();
  await expect(app.die("Ada: Sneak")).toHaveValue("17");

  await app.tab("Party");
  await app.open("Bram");
  await app.panel.press("Rejoin the party");
  await expect(app.root).toSay("3 days of food");
});

test("stages are changed, added, moved and removed, and the miles walked stand", async ({ app }) => {
  await app.setOut({ stages: [road(30, { Name: "High Road" })] });
  await app.travel();
  await app.tab("Route");
  await app.open("High Road");
  await app.panel.fill({ "Distance (mi)": 10 });
  await app.panel.submit("Save");
  await expect(app.panel.root).toSay("The route cannot be shorter than the way already travelled");
  await app.save({ "Distance (mi)": 20 });
  for (const [Name, miles] of Object.entries({ Fen: 7, Downs: 9 })) {
    await app.press("Add a stage");
    await app.save({ Name, "Distance (mi)": miles });
  }
  await app.open("Downs");
  await app.panel.press("Move earlier");
  await expect(app.root).toSay("12 of 36 miles", /High Road.*Downs.*Fen/);
  await app.open("Fen");
  await app.panel.press("Remove");
  await expect(app.header).toSay("17 mi to go");
});

test("turning back leads home over the same miles", async ({ app }) => {
  await app.setOut({ ...ON_THE_ROAD, details: { From: "Oakford" } });
  await app.travel();
  await app.tab("Route");
  await app.press("Turn back");
  await expect(app.header).toSay("12 mi to go");
  await app.tapUntil(() => app.heading("Arrived at").isVisible(), 4);
  await expect(app.step).toSay("Arrived at Oakford", "24 miles travelled");
});

test("an open-ended route goes on until the table ends it", async ({ app }) => {
  await app.setOut({ stages: [road(5)] });
  await app.tab("Route");
  await app.fill({ "Open-ended": true });
  await app.tab("Travel");
  await app.travel();
  await expect(app.step).toSay("12 miles along");
  await app.tab("Route");
  await app.press("End the journey here");
  await expect(app.step).toSay("Arrived at", "12 miles travelled");
});

test("a new journey continues with the party, its state and its map", async ({ app }) => {
  await app.setOut({
    party: [{ Name: "Ada", Exhaustion: 1 }, "Bram"],
    stages: [road(6, { "Town at its end": "Dunmere" })],
    details: { Rations: 7 },
  });
  await app.assign({ Ada: "Just travel", Bram: "Draw a Map" });
  await app.call({ "Bram: Draw a Map": 15 });
  await app.travel();
  await expect(app.step).toSay("Detailed Map: 3 points over 1 leg.");
  await app.press("Continue with this party");
  await expect(app.field("From")).toHaveValue("Dunmere");
  await app.fill({ "Distance (mi)": 40 });
  await app.submit("Set out");
  await expect(app.header).toSay("40 mi to go", "7 rations");
  await app.tab("Party");
  await expect(app.row("Ada").getByRole("img")).toHaveAccessibleName("Exhaustion 1 of 6");

  await app.menu();
  await app.panel.open("All journeys");
  await app.root.getByText(/To .?Dunmere/).click();
  await app.press("Set out again with this map");
  await expect(app.chosen("Directions")).toHaveText("Detailed map");
});
