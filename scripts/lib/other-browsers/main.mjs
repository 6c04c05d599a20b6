// Plays a built site in one browser, and leaves a picture of each trial's last screen in test-results/.
//   node scripts/lib/other-browsers/main.mjs webkit|firefox folder
import { mkdir, writeFile } from "node:fs/promises";
import { serve } from "../serve.mjs";
import { launchFirefox, launchWebKit } from "./launch.mjs";
import { Player, TRIALS } from "./play.mjs";

const [name, folder] = process.argv.slice(2);
const { driver, quit } = await (name === "webkit" ? launchWebKit() : launchFirefox());
try {
  console.log(`Version ${(await driver.getCapabilities()).getBrowserVersion()}`);
  await driver.manage().window().setRect({ width: 600, height: 1000 });
  await mkdir("test-results", { recursive: true });
  for (const [trial, play] of Object.entries(TRIALS)) {
    // Another port is another origin, with storage of its own.
    const site = await serve(folder);
    try {
      const player = new Player(driver);
      await play(player, site);
      await player.expectNoErrors();
      console.log(`  ${trial}: passed`);
    } catch (error) {
      console.error(`  ${trial}:`, error);
      process.exitCode = 1;
    }
    await writeFile(`test-results/${name}-${trial}.png`, await driver.takeScreenshot(), "base64");
    await site.close();
  }
} finally {
  await quit();
}
