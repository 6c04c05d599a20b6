// The camp activities, hit dice and the night's rota.
import { expect, onlyOn, test } from "./fixtures.mjs";
import { ON_THE_ROAD } from "./journeys.mjs";

onlyOn("phone");

const HURT = { Name: "Ada", Level: 4, Constitution: 2, "Maximum hit points": 40, "Hit points now": 15 };

/** The form of a camp on a bare site, with nothing planned and nobody on watch. */
async function blankCamp(app, party = ["Ada", "Bram"]) {
  await app.setOut({ ...ON_THE_ROAD, party });
  await app.reachCamp(7);
  await app.setWatches({});
  await app.clearEvenings("Ada", "Bram");
}

async function restWithKit(app, party) {
  await app.setOut({ ...ON_THE_ROAD, party });
  await app.tab("Party");
  await app.press("Correct supplies");
  await app.save({ "Healer’s kit uses": 3 });
  await app.tab("Travel");
  await app.more("Short rest");
}

test("Camouflage Camp, Fortify Camp, Set up Traps and Keep Watch guard the night", async ({ app }) => {
  await blankCamp(app);
  await app.evening("Ada", { "Hour 1": ["Camouflage Camp"], "Hour 2": ["Fortify Camp"] });
  await app.evening("Bram", { "Hour 1": ["Set up Traps"] });
  await app.setWatches({ "02:00": "Bram" });
  await app.call({ "Ada: Camouflage Camp": 18, "Ada: Fortify Camp": 16, "Bram: Set up Traps": 13 });
  await expect(app.step).toSay("Nobody keeps the watch from 22:00, 00:00 and 04:00.");
  await app.sleepAndLookBack();
  await expect(app.root).toSay("Hidden: DC 18", "Defendable: DC 16", "Traps: DC 13");
});

test("Hunt & Forage fills the pot for Cook Hearty Meal, which gives hit dice back", async ({ app }) => {
  await blankCamp(app, [{ Name: "Ada", Level: 8, "Hit dice spent": "6d8" }, "Bram"]);
  await app.evening("Ada", { "Hour 1": ["Hunt & Forage"] });
  await app.call({ "Ada: Hunt & Forage": 14 });
  await app.evening("Bram", { "Hour 1": ["Cook Hearty Meal"] });
  await app.call({ "Bram: Cook Hearty Meal": 15 });
  await app.submit("Sleep until dawn");
  await expect(app.step).toSay("Ada brings in 3 fresh rations.", "Bram makes a hearty meal of 3 fresh rations");
  await expect(app.header).toSay("10 rations");
  await app.tab("Party");
  await expect(app.row("Ada")).toSay("Hit dice 6/8");
});

test("Identify Magic Item opens the way to Attune Magic Item", async ({ app }) => {
  await app.setOut(ON_THE_ROAD);
  await app.tab("Party");
  await app.press("Add a magic item");
  await app.save({ Name: "Grey cloak", Rarity: ["Very Rare"] });
  await app.tab("Travel");
  await app.more("Short rest");
  await expect(app.select("Ada’s activity")).toContainText("Attune Magic Item (not identified)");
  await app.fill({ "Ada’s activity": ["Identify Magic Item"], "Bram’s activity": ["Nothing"] });
  await expect(app.step).toSay("DC 23");
  await app.call({ "Ada: Identify Grey cloak": 23 });
  await app.submit(/^Rest /);
  await expect(app.step).toSay("Grey cloak is identified: Very Rare.");

  await app.more("Short rest");
  await app.fill({ "Ada’s activity": ["Nothing"], "Bram’s activity": ["Attune Magic Item"] });
  await app.submit(/^Rest /);
  await app.tab("Party");
  await expect(app.row("Grey cloak")).toSay("Very Rare · attuned to Bram");
});

test("when Tend to your Animals fails, each animal has to save", async ({ app }) => {
  await blankCamp(app, ["Ada", "Bram", { Name: "Dobbin", Kind: "Animal" }]);
  await app.evening("Ada", { "Hour 1": ["Tend to your Animals"], "Animals of a strange kind": true });
  await app.call({ "Ada: Tend to your Animals": 10 });
  await expect(app.die("Dobbin: Save to rest")).toBeHidden();
  await app.call({ "Ada: Tend to your Animals": 9, "Dobbin: Save to rest": 4 });
  await app.sleepAndLookBack();
  await expect(app.root).toSay("Called 9 against DC 10", "Called 4 against DC 5", "Dobbin will get nothing");
});

test("Rest and Recuperate spends the kit, and has a hit die rolled twice", async ({ app }) => {
  await restWithKit(app, [HURT]);
  await app.fill({ "Ada’s activity": ["Rest and Recuperate"] });
  await app.press("Length and hit dice");
  await app.fill({ "Ada spends d8 (of 4)": 1 });
  await expect(app.step).toSay("DC 15");
  await app.call({ "Ada: Rest and Recuperate": 15 });
  await app.call({ "Ada: Hit die": 9 });
  await app.submit(/^Rest /);
  await expect(app.step).toSay("Ada’s wounds are dressed: hit dice are rolled twice in this rest.");
  await app.tab("Party");
  await expect(app.root).toSay("Hit dice 3/4", "24/40 hit points", "2 uses of the kit");
});

test("Tend to the Wounded asks how hurt a patient is where it does not know", async ({ app }) => {
  await restWithKit(app, [HURT, "Bram", "Cleo"]);
  await app.fill({ "Ada’s activity": ["Nothing"], "Cleo’s activity": ["Nothing"] });
  await app.fill({ "Bram’s activity": ["Tend to the Wounded"] });
  await app.group("Patients").press("Cleo");
  await app.fill({ "Cleo’s hit points": ["25% or less"] });
  await expect(app.step).toSay("DC 15", "DC 20");
  await app.callAll(17);
  await app.submit(/^Rest /);
  await expect(app.step).toSay("Ada’s wounds are dressed");
  await expect(app.step).not.toSay("Cleo’s wounds are dressed");
  await app.tab("Party");
  await expect(app.root).toSay("1 use of the kit");
});

test("hit dice of two classes are spent apart", async ({ app }) => {
  await restWithKit(app, [{ Name: "Ada", "Hit dice": "3d8 + 2D10", "Maximum hit points": 40, "Hit points now": 10 }]);
  await app.fill({ "Ada’s activity": ["Nothing"] });
  await app.press("Length and hit dice");
  await app.fill({ "Ada spends d10 (of 2)": 2, "Ada spends d8 (of 3)": 1 });
  await app.callAll(6);
  await app.submit(/^Rest /);
  await app.tab("Party");
  await expect(app.row("Ada")).toSay("Hit dice 2/5", "28/40 hit points");
});

test("a second watch is too much, except with Trance", async ({ app }) => {
  await app.startSample();
  await app.reachCamp();
  await app.clearEvenings("Maren");
  await app.setWatches({ "22:00": "Maren", "00:00": "Maren" });
  await expect(app.step).toSay("Maren would not get enough sleep");
  await app.setWatches({ "22:00": "Ilyas", "00:00": "Ilyas" });
  await expect(app.step).toSay("Nobody keeps the watch from 02:00 and 04:00.");
});

test("with Interrupted Sleep, a middle watch costs the night's recovery", async ({ app }) => {
  await app.setOut({ ...ON_THE_ROAD, party: [{ Name: "Ada", Exhaustion: 1 }, "Bram"] });
  await app.houseRules({ "Interrupted Sleep": true });
  await app.reachCamp(10);
  await expect(app.step).toSay("Ada will recover one level.");
  await app.clearEvenings("Ada");
  await app.setWatches({ "00:00": "Ada" });
  await expect(app.step).toSay("Ada will not recover: broken sleep.");
});
