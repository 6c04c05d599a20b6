// The forecast and Travel on, for a party of five.
import { onNewPhone, settleIn, timeTap } from "./browser.mjs";
import { orderDays, setOut } from "./journeys.mjs";
import { mediansInTurns, report } from "./report.mjs";
import { Visitor } from "./tour.mjs";

/** More than thirty days of road. */
const MILES = 900;

/**
 * The days that a finished forecast has played: each pace's runs, at its median length.
 * @param {string} forecast the panel's text
 */
function simulatedDays(forecast) {
  const runs = Number(/(\d+) runs at each pace/.exec(forecast)?.[1]);
  const lengths = [...forecast.matchAll(/^\w+: day (\d+)/gm)].map((match) => Number(match[1]));
  if (!runs || lengths.length !== 3) throw new Error(`cannot read the forecast:\n${forecast}`);
  return runs * lengths.reduce((sum, days) => sum + days);
}

/** @param {import("./browser.mjs").Bench} bench */
const measure = (bench) =>
  onNewPhone(bench, async (page) => {
    const visitor = new Visitor(page);
    await settleIn(page, bench.url);
    await setOut(page, 5, { miles: MILES });

    const firstChart = await timeTap(visitor.button("Forecast"), { selector: "dialog .chart" });
    // Until the last run, these words have "so far" among them.
    const isFinal = () => document.querySelector("dialog")?.textContent?.includes("runs at each pace, with");
    await page.waitForFunction(isFinal, null, { timeout: 120_000 });
    const elapsed = await page.evaluate(() => performance.now() - performance.getEntriesByName("tap")[0].startTime);
    const days = simulatedDays(await visitor.front.innerText());
    await visitor.close();

    const travelled = await timeTap(await orderDays(page, 30), { selector: "h1", text: "Day 31" });
    return [(days / elapsed) * 1000, firstChart, travelled];
  });

/** @param {import("./browser.mjs").Bench[]} builds this one, and the last release */
export async function planner(...builds) {
  console.log(`\nPlanning ${MILES} miles of road for five, without slowdown (median of three)`);
  const [[rate, firstChart, travelled], released] = await mediansInTurns(builds, measure);
  report("simulated days a second", rate, "days", { least: Math.round(3 * released[0]), released: released[0] });
  report("the forecast's first chart", firstChart, "ms", { most: 300, released: released[1] });
  report("Travel on for 30 days", travelled, "ms", { most: 200, released: released[2] });
}
