// Opening the app: for the first time, and again offline.
import { onNewPhone, settleIn, slowDown, timeLoad } from "./browser.mjs";
import { journeyOn } from "./journeys.mjs";
import { mediansInTurns, report } from "./report.mjs";

/** Runs in the page: a visitor who takes no time to read. */
function tapTheSample() {
  const isSample = (/** @type {HTMLElement} */ button) => button.textContent?.includes("Try a sample journey");
  const sample = Array.from(document.querySelectorAll("button")).find(isSample);
  if (sample) sample.click();
  else requestAnimationFrame(tapTheSample);
}

/** @param {import("./browser.mjs").Bench} bench */
const firstVisit = (bench) =>
  onNewPhone(bench, async (page) => {
    await slowDown(page);
    await page.addInitScript(tapTheSample);
    const usable = await timeLoad(page, bench.url, { selector: "main .step [type=submit]" });
    return page.evaluate((usable) => {
      const files = /** @type {PerformanceResourceTiming[]} */ (
        ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
      );
      const bytes = files
        .filter((file) => file.responseEnd <= usable)
        .reduce((sum, file) => sum + file.encodedBodySize, 0);
      return [bytes, performance.getEntriesByName("first-contentful-paint")[0].startTime, usable];
    }, usable);
  });

/** @param {import("./browser.mjs").Bench} bench */
async function offlineVisit(bench) {
  const { saves, address } = await journeyOn(bench, 5, 365);
  const reopen = async (/** @type {import("./browser.mjs").Page} */ first) => {
    await settleIn(first, bench.url);
    const page = await first.context().newPage();
    await first.close();
    await slowDown(page, { offline: true });
    return [await timeLoad(page, address, { selector: "main [type=submit]" })];
  };
  return onNewPhone(bench, reopen, saves);
}

/** @param {import("./browser.mjs").Bench[]} builds this one, and the last release */
export async function load(...builds) {
  console.log("\nOpening, on the slow profile (median of three)");
  const [[bytes, painted, usable], released] = await mediansInTurns(builds, firstVisit);
  report("downloaded before the sample’s first leg, gzipped", bytes / 1000, "kB", {
    most: 250,
    released: released[0] / 1000,
  });
  report("first visit: something on screen", painted, "ms", { most: 800, released: released[1] });
  report("first visit: that leg can be filled in", usable, "ms", {
    most: Math.round(0.7 * released[2]),
    released: released[2],
  });
  const [[reopened], [reopenedBefore]] = await mediansInTurns(builds, offlineVisit);
  report("again, offline, into a 365-day journey", reopened, "ms", {
    most: Math.round(0.7 * reopenedBefore),
    released: reopenedBefore,
  });
}
