// Long journeys to measure on, played through the screens as a table would.
import { onNewPhone } from "./browser.mjs";
import { Visitor } from "./tour.mjs";

/** It is open-ended as well, so that no journey here reaches its end. */
const LONG_ROAD = 10_000;
const MOST_DAYS_ORDERED = 365;

/** @param {number} members */
function spreadsheet(members) {
  const row = (/** @type {number} */ index) =>
    [`Walker ${index + 1}`, "Fighter", 5, 44, ...[0, 1, 2, 3, 4].map((skill) => (index + skill * 2) % 7)].join();
  const heading = "Name,Class,Level,Max HP,Survival,Perception,Stealth,Athletics,Con save";
  return [heading, ...Array.from({ length: members }, (_, index) => row(index))].join("\n");
}

/**
 * From the first screen, sets out along a road with ample rations.
 * @param {import("./browser.mjs").Page} page
 * @param {number} members
 */
export async function setOut(page, members, { miles = LONG_ROAD, hasScenes = false } = {}) {
  const visitor = new Visitor(page);
  await visitor.tap("New journey");
  await visitor.tap("Import characters");
  await visitor.field("Or paste it here").fill(spreadsheet(members));
  await visitor.tap("Read what is pasted");
  await visitor.tap("Add to the party");
  await visitor.field("Distance (mi)").fill(String(miles));
  await page.getByRole("combobox", { name: "Way" }).selectOption({ label: "Road" });
  await visitor.field("Rations").fill("15000");
  if (miles === LONG_ROAD) {
    await visitor.tap(/^Already on the road/);
    await page.getByRole("checkbox", { name: "Open-ended" }).check();
  }
  // Scenes would stop a long run. The last release, which is measured too, has none.
  if (!hasScenes && (await visitor.button("No scenes").isVisible())) {
    await visitor.tap("No scenes");
    await page.getByRole("checkbox", { name: "Rolled weather" }).uncheck();
  }
  // The journey's seed is the next random number. Fixed, it has every run measure the same journey.
  await page.evaluate(() => {
    crypto.getRandomValues = (bytes) => {
      Reflect.deleteProperty(crypto, "getRandomValues");
      return bytes;
    };
  });
  await visitor.tap("Set out");
}

/**
 * Fills in Travel on with every stop off, and returns the button that starts it.
 * @param {import("./browser.mjs").Page} page
 * @param {number} days
 */
export async function orderDays(page, days) {
  const visitor = new Visitor(page);
  await visitor.tap("Travel on");
  await visitor.field("Days").fill(String(days));
  for (const stop of await visitor.front.getByRole("checkbox").all()) await stop.uncheck();
  return visitor.front.locator("[type=submit]");
}

/**
 * Plays from the first morning to the morning of `day`.
 * @param {import("./browser.mjs").Page} page
 * @param {number} day
 */
export async function travelTo(page, day) {
  const visitor = new Visitor(page);
  for (let today = 1; today < day; today = Number(await visitor.day())) {
    await (await orderDays(page, Math.min(day - today, MOST_DAYS_ORDERED))).click({ timeout: 120_000 });
    // A scene stops the run, and is played by the main button.
    do await visitor.pressMain();
    while (!(await visitor.button("Travel on").isVisible()));
  }
}

/** @type {Map<string, { saves: import("./browser.mjs").Saves, address: string }>} */
const played = new Map();

/**
 * The storage and the address of a journey on the morning of `day`.
 * @param {import("./browser.mjs").Bench} bench
 * @param {number} members
 * @param {number} day
 */
export async function journeyOn(bench, members, day) {
  const key = `${bench.url} ${members} ${day}`;
  const journey =
    played.get(key) ??
    (await onNewPhone(bench, async (page) => {
      await page.goto(bench.url);
      await setOut(page, members);
      await travelTo(page, day);
      return {
        saves: await page.evaluate(() => Object.fromEntries(Object.entries(localStorage))),
        address: page.url(),
      };
    }));
  played.set(key, journey);
  return journey;
}
