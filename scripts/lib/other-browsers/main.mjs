// Plays a built site in one browser, and leaves a picture of the last screen in test-results/.
//   node scripts/lib/other-browsers/main.mjs webkit|firefox folder
import { mkdir, writeFile } from "node:fs/promises";
import { serve } from "../serve.mjs";
import { launchFirefox } from "./firefox.mjs";
import { playSample } from "./play.mjs";
import { launchWebKit } from "./webkit.mjs";

const [name, folder] = process.argv.slice(2);
const site = await serve(folder);
const browser = await (name === "webkit" ? launchWebKit() : launchFirefox());
try {
  console.log(`${browser.version}: ${await playSample(browser, site.url)}`);
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
try {
  await mkdir("test-results", { recursive: true });
  await writeFile(`test-results/${name}.png`, await browser.screenshot(), "base64");
} finally {
  await browser.quit();
  await site.close();
}
