// Every screen and panel, in groups that each fit one test.
import {
  tourDay,
  tourJournal,
  tourLeg,
  tourMap,
  tourParty,
  tourRoute,
  tourRules,
  tourScene,
  tourSetup,
  tourSharing,
  Visitor,
} from "../../../scripts/lib/bench/tour.mjs";
import { chooseFiles, exportJourney, goHome, mainButton, play, press, SAMPLE, startSample } from "../keep/app.mjs";
import { refuseWrites, store } from "../keep/storage.mjs";

const inTheSample =
  (...tours) =>
  async (visitor) => {
    await startSample(visitor.page);
    for (const tour of tours) await tour(visitor);
  };

const show = (visitor, name, make) => visitor.watch({ name, showsSomethingNew: true, make });

async function arrivalAndDisplay(visitor) {
  const { page } = visitor;
  await play(page, 1);
  const address = page.url();
  await show(visitor, "table display", async () => {
    await page.goto(address.replace(/journey\/(\w+).*/, "display/$1"));
    await page.getByRole("navigation").waitFor({ state: "hidden" });
  });
  await page.goto(address);
  await visitor.tab("Route", false);
  await press(page, "End the journey here");
  await visitor.tab("Travel");
}

async function troubles(visitor) {
  const { page } = visitor;
  await page.addInitScript(() => (navigator.standalone = false));
  await play(page, 1);
  const file = await exportJourney(page);
  await store(page, "wayfare:bad:head", "1.nonsense");
  await page.clock.setFixedTime(Date.now() + 21 * 24 * 60 * 60 * 1000);
  await show(visitor, "previously", async () => {
    await page.reload();
    await mainButton(page).waitFor();
  });
  await refuseWrites(page, /^wayfare:/);
  await show(visitor, "not being saved", () => play(page, 2));
  await goHome(page);
  await press(page, "Import");
  await show(visitor, "journeys to import", async () => {
    await chooseFiles(page, file);
    await visitor.button("Add").waitFor();
  });
  await press(page, "Close", `Manage ${SAMPLE}`, /^Delete/, "Deleted (1)");
  await visitor.tap("Erase for good", { name: "a library with a damaged and a deleted save" });
}

export const SCREENS = {
  "the first screen and a new journey": async (visitor) => {
    await visitor.page.goto("./");
    await tourSetup(visitor);
  },
  "a hexcrawl and the map's editor": async (visitor) => {
    await visitor.page.goto("./");
    await visitor.button("New journey").waitFor();
    await tourMap(visitor);
  },
  "a leg's panels": inTheSample(tourLeg),
  "a day, and its journal": inTheSample(tourDay, tourJournal),
  "a scene, and writing one": inTheSample(tourScene),
  "the party and the route": inTheSample(tourParty, tourRoute),
  "the rules, sharing and the library": inTheSample(tourRules, tourSharing),
  "the table display and the arrival": inTheSample(arrivalAndDisplay),
  "reminders and troubles": inTheSample(troubles),
  "a Middle-earth day": async (visitor) => {
    await startSample(visitor.page, { sample: "Try a Middle-earth sample" });
    await tourDay(visitor);
    await visitor.tab("Party");
  },
};

/** Visits a group of screens, and returns what `inspect` finds on them, each finding once. */
export async function findingsOn(page, visit, inspect) {
  const firstSeenOn = new Map();
  await visit(
    new Visitor(page, async ({ name, showsSomethingNew, make }) => {
      await make();
      if (!showsSomethingNew) return;
      for (const finding of await inspect(page)) firstSeenOn.set(finding, firstSeenOn.get(finding) ?? name);
    }),
  );
  return [...firstSeenOn].map(([finding, name]) => `after “${name}”: ${finding}`);
}
