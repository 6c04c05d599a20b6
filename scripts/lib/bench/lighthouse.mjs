// Lighthouse's scores for the first screen, by its own mobile profile.
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { findChromium } from "../chromium.mjs";
import { report } from "./report.mjs";

const COMMAND = fileURLToPath(import.meta.resolve("lighthouse/cli/index.js"));
// As under Playwright, there is no sandbox: Chromium will not start one as root.
const FLAGS = ["--quiet", "--output=json", "--no-enable-error-reporting", "--chrome-flags=--headless --no-sandbox"];

/** @param {import("./browser.mjs").Bench} bench */
export async function lighthouse({ url }) {
  console.log("\nLighthouse");
  const options = { env: { ...process.env, CHROME_PATH: findChromium() }, maxBuffer: Infinity };
  const { stdout } = await promisify(execFile)(process.execPath, [COMMAND, url, ...FLAGS], options);
  for (const { title, score } of Object.values(JSON.parse(stdout).categories)) {
    report(title, score * 100, "of 100", { least: 95 });
  }
}
