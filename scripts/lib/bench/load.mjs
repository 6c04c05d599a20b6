// Opening the app: for the first time, and again offline.
import { onNewPhone, settleIn, slowDown, timeLoad } from "./browser.mjs";
import { journeyOn } from "./journeys.mjs";
import { medians, report } from "./report.mjs";

/** @param {import("./browser.mjs").Bench} bench */
const firstVisit = (bench) =>
  onNewPhone(bench, async (page) => {
    await slowDown(page);
    const usable = await timeLoad(page, bench.url, { selector: "main button" });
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

/** @param {import("./browser.mjs").Bench} bench */
export async function load(bench) {
  console.log("\nOpening, on the slow profile (median of three)");
  const [bytes, painted, usable] = await medians(() => firstVisit(bench));
  report("downloaded before the app is usable, gzipped", bytes / 1000, "kB", { most: 350 });
  report("first visit: something on screen", painted, "ms", { most: 800 });
  report("first visit: usable", usable, "ms", { most: 2800 });
  const [reopened] = await medians(() => offlineVisit(bench));
  report("again, offline, into a 365-day journey", reopened, "ms", { most: 1000 });
}
