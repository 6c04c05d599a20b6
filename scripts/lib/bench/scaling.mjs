// What works on a whole journey, at three lengths: its cost should grow no faster than the journey.
import { readFile } from "node:fs/promises";
import { onNewPhone, settleIn, slowDown, timeLoad, timeTap } from "./browser.mjs";
import { journeyOn } from "./journeys.mjs";
import { medians, report } from "./report.mjs";
import { Visitor } from "./tour.mjs";

/** @typedef {import("./browser.mjs").Page} Page */

/** The longest leaves a few days for the montage. */
const LENGTHS = [30, 300, 1990];
const TASKS = [
  "journal",
  "chronicle",
  "chronicle, copied whole",
  "export",
  "import, to its review",
  "import, added and opened",
  "Mend of a roll on day 1",
  "a montage, to its next scene",
  "upgrade from format 1, to the next step",
];

/**
 * @param {Page} page on a journey's Travel tab
 * @returns {Promise<number[]>}
 */
async function timeSharing(page) {
  const visitor = new Visitor(page);
  const journal = await timeTap(page.getByRole("link", { name: "Journal" }), { selector: "main h2", text: "Journal" });
  const chronicle = await timeTap(visitor.button("The chronicle"), { selector: ".chapter" });
  const copied = await timeTap(visitor.button("Copy"), { selector: "[role=status]", text: "Copied." });

  await visitor.tap("Menu");
  const exported = await timeTap(visitor.button(/^Export/), { selector: "dialog button", text: "Download" });
  const [download] = await Promise.all([page.waitForEvent("download"), visitor.tap("Download")]);
  const buffer = await readFile(await download.path());
  await visitor.close();

  await visitor.tap(/^All journeys/);
  await visitor.tap("Import");
  // Picking the file stands in for the tap.
  await page.evaluate(() => addEventListener("change", () => performance.mark("tap"), true));
  page.once("filechooser", (chooser) =>
    chooser.setFiles({ name: "journey.json", mimeType: "application/json", buffer }),
  );
  const reviewed = await timeTap(page.getByLabel("Choose a file"), {
    selector: "dialog h2",
    text: "Add to this device?",
  });
  const added = await timeTap(visitor.button("Add"), { selector: "main .step" });
  return [journal, chronicle, copied, exported, reviewed, added];
}

/** @param {Page} page */
async function timeMend(page) {
  const visitor = new Visitor(page);
  await visitor.tab("Journal");
  await visitor.field("Up to day").fill("1");
  await visitor.tap(/^\d+ rolls$/);
  await visitor.tap(/\d Mend /);
  await visitor.field(/^New total/).fill("19");
  return timeTap(visitor.button("Mend"), { selector: ".notice", text: "is now" });
}

/** @param {Page} page */
async function timeMontage(page) {
  const visitor = new Visitor(page);
  await visitor.tab("Route");
  await visitor.tap(/^Montage/);
  await visitor.tab("Travel");
  return timeTap(visitor.button("Travel until something happens"), { selector: "main button", text: "Another scene" });
}

/**
 * @param {import("./browser.mjs").Bench} bench
 * @param {import("./browser.mjs").Bench} released
 * @param {number} days
 */
async function timeJourneyOf(bench, released, days) {
  const [{ saves, address }, old] = [await journeyOn(bench, 5, days + 1), await journeyOn(released, 5, days + 1)];
  const play = async (/** @type {Page} */ page) => {
    page.setDefaultTimeout(120_000);
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await settleIn(page, bench.url);
    await page.goto(address);
    await slowDown(page);
    return [...(await timeSharing(page)), await timeMend(page), await timeMontage(page)];
  };
  const upgrade = async (/** @type {Page} */ first) => {
    await settleIn(first, bench.url);
    await first.goto(`${bench.url}assets/icons/icon.svg`);
    await first.evaluate((saves) => Object.assign(localStorage, saves) && undefined, old.saves);
    await slowDown(first, { offline: true });
    return timeLoad(first, old.address.replace(released.url, bench.url), { selector: "main [type=submit]" });
  };
  return medians(async () => [...(await onNewPhone(bench, play, saves)), await onNewPhone(bench, upgrade)]);
}

/**
 * @param {import("./browser.mjs").Bench} bench
 * @param {import("./browser.mjs").Bench} released
 */
export async function scaling(bench, released) {
  console.log("\nJourneys of three lengths, on the slow profile, which spares the worker (median of three)");
  /** @type {number[][]} */
  const times = [];
  for (const days of LENGTHS) times.push(await timeJourneyOf(bench, released, days));
  for (const [task, name] of TASKS.entries()) {
    for (const [index, days] of LENGTHS.entries()) {
      const most = index > 0 ? Math.round((times[index - 1][task] * days) / LENGTHS[index - 1]) : undefined;
      report(`${name}: ${days} days`, times[index][task], "ms", { most });
    }
  }
}
