// What works on a whole journey, at two lengths: its cost should grow no faster than the journey.
import { readFile } from "node:fs/promises";
import { onNewPhone, settleIn, slowDown, timeTap } from "./browser.mjs";
import { journeyOn } from "./journeys.mjs";
import { medians, report } from "./report.mjs";
import { Visitor } from "./tour.mjs";

const [SHORT, LONG] = [30, 300];
const TASKS = [
  "journal",
  "chronicle",
  "chronicle, copied whole",
  "export",
  "import, to its review",
  "import, added and opened",
];

/**
 * @param {import("./browser.mjs").Page} page on a journey's Travel tab
 * @returns {Promise<number[]>} the time of each of the tasks
 */
async function timeTasks(page) {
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

/**
 * @param {import("./browser.mjs").Bench} bench
 * @param {number} days
 */
async function timeJourneyOf(bench, days) {
  const { saves, address } = await journeyOn(bench, 5, days + 1);
  const measure = async (/** @type {import("./browser.mjs").Page} */ page) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await settleIn(page, bench.url);
    await page.goto(address);
    await slowDown(page);
    return timeTasks(page);
  };
  return medians(() => onNewPhone(bench, measure, saves));
}

/** @param {import("./browser.mjs").Bench} bench */
export async function scaling(bench) {
  console.log("\nA short and a long journey, on the slow profile, which spares the worker (median of three)");
  const [short, long] = [await timeJourneyOf(bench, SHORT), await timeJourneyOf(bench, LONG)];
  for (const [index, task] of TASKS.entries()) {
    report(`${task}: ${SHORT} days`, short[index], "ms");
    report(`${task}: ${LONG} days`, long[index], "ms", { most: Math.round((short[index] * LONG) / SHORT) });
  }
}
