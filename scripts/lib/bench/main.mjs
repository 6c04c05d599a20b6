// Runs the benchmark's sections on a built site.
//   node scripts/lib/bench/main.mjs folder released-folder [section...]
import { chromium } from "@playwright/test";
import { launchOptions } from "../chromium.mjs";
import { serve } from "../serve.mjs";
import { footprint } from "./footprint.mjs";
import { lighthouse } from "./lighthouse.mjs";
import { load } from "./load.mjs";
import { maps } from "./maps.mjs";
import { planner } from "./planner.mjs";
import { scaling } from "./scaling.mjs";
import { seats } from "./seats.mjs";
import { taps } from "./taps.mjs";

/** @typedef {import("./browser.mjs").Bench} Bench */

/** @type {Record<string, (bench: Bench, released: Bench) => Promise<void>>} */
const SECTIONS = { load, taps, footprint, scaling, planner, seats, maps, lighthouse };

const [folder, releasedFolder, ...named] = process.argv.slice(2);
const all = Object.keys(SECTIONS);
if (named.some((name) => !all.includes(name))) {
  console.error(`error: usage: scripts/bench ${all.map((name) => `[${name}]`).join(" ")}`);
  process.exit(1);
}

const [site, released] = [await serve(folder), await serve(releasedFolder)];
const browser = await chromium.launch(launchOptions());
try {
  console.log(
    `Chromium ${browser.version()}. The slow profile: 390 × 844, 1.6 Mbit/s, 150 ms latency, 4× CPU slowdown.`,
  );
  for (const name of named.length > 0 ? named : all) {
    await SECTIONS[name]({ browser, url: site.url }, { browser, url: released.url });
  }
} finally {
  await browser.close();
  await site.close();
  await released.close();
}
