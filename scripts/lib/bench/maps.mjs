// 10,000 hexes over an 8,000-pixel image, on the slow profile.
import { addMap, fitGrid } from "../maps.mjs";
import { onNewPhone, settleIn, slowDown, timeTap } from "./browser.mjs";
import { percentile, report } from "./report.mjs";
import { Visitor } from "./tour.mjs";

/** @typedef {import("./browser.mjs").Page} Page */

const SCAN = { width: 7000, height: 8000, columns: 100, rows: 100 };

/** Runs in the page: notes the length of each frame from now on. */
function recordFrames() {
  let last = performance.now();
  performance.clearMeasures("frame");
  const note = (/** @type {number} */ now) => {
    performance.measure("frame", { start: Math.min(last, now), end: now });
    last = now;
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}

/** @param {Page} page */
async function panAndZoom(page) {
  const { x = 0, y = 0 } = (await page.locator(".map").boundingBox()) ?? {};
  await page.evaluate(recordFrames);
  for (const turn of [100, 100, 100, -100, -100, -100]) {
    await page.mouse.move(x + 100, y + 100);
    for (let notch = 0; notch < 7; notch++) await page.mouse.wheel(0, turn);
    await page.mouse.down();
    await page.mouse.move(x + 100 + turn, y + 180, { steps: 20 });
    await page.mouse.up();
  }
  return page.evaluate(() => performance.getEntriesByName("frame").map(({ duration }) => duration));
}

/** @param {import("./browser.mjs").Bench} bench */
export async function maps(bench) {
  await onNewPhone(bench, async (page) => {
    const visitor = new Visitor(page);
    await settleIn(page, bench.url);
    await visitor.tap("New journey");
    await visitor.field("Name 1").fill("Ada");
    await addMap(page, SCAN);
    await fitGrid(page, SCAN);
    await visitor.tap("Key the hexes");
    await visitor.field("Hex").fill("0202");
    await visitor.tap("Start a hexcrawl here");
    await visitor.tap("Set out");
    await visitor.tab("Party");
    await page.reload();
    await slowDown(page, { offline: true });

    console.log("\n10,000 hexes over an 8,000-pixel image, on the slow profile");
    const tab = page.getByRole("navigation").getByRole("link", { name: "Route" });
    report("the map opens", await timeTap(tab, { selector: ".map img" }), "ms", { most: 1000 });
    const frames = await panAndZoom(page);
    report("a pan or zoom frame, 95th percentile", percentile(frames, 0.95), "ms", { most: 33 });
    report("  the longest, as the map is drawn again", Math.max(...frames), "ms");
    await visitor.tap("Further away");
    await visitor.field("Hex").fill("9595");
    report(
      "a way across it is found and taken",
      await timeTap(visitor.button("Head there"), { selector: ".map .ahead[d^=M]" }),
      "ms",
      { most: 100 },
    );
  });
}
