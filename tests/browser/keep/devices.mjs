// Further browsers and servers for a test, closed when it ends.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeServiceWorker } from "../../../scripts/lib/precache.mjs";
import { startRelay } from "../../../scripts/lib/relay.mjs";
import { serve } from "../../../scripts/lib/serve.mjs";
import { test as base } from "../fixtures.mjs";
import { DIST } from "../paths.mjs";

export const test = base.extend({
  permissions: [["clipboard-read", "clipboard-write"], { option: true }],

  /** A page in a browser that has never seen the app. */
  otherDevice: async ({ browser, guard }, use) => {
    const context = await browser.newContext();
    guard.watch(context);
    await use(await context.newPage());
    await context.close();
  },

  /** Opens a page on another phone, each in a profile of its own. */
  newPhone: async ({ browser, guard }, use) => {
    const contexts = [];
    await use(async () => {
      contexts.push(await browser.newContext({ serviceWorkers: "block" }));
      guard.watch(contexts.at(-1));
      contexts.at(-1).setDefaultTimeout(15_000);
      return contexts.at(-1).newPage();
    });
    for (const context of contexts) await context.close();
  },

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  relay: async ({}, use) => {
    const relay = await startRelay();
    await use(relay);
    relay.stop();
  },

  /** A server of the test's own, which it may stop or publish to. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve(DIST);
    await use(site);
    await site.close();
  },
});

/** Makes a later release of the build under test, which `releaseOf` tells apart, and returns its folder. */
export function nextRelease(name) {
  const folder = test.info().outputPath(name);
  cpSync(DIST, folder, { recursive: true });
  const index = join(folder, "index.html");
  writeFileSync(index, readFileSync(index, "utf8").replace("<html", `<html data-release="${name}"`));
  writeServiceWorker(folder);
  return folder;
}

export const releaseOf = (page) => page.locator("html").getAttribute("data-release");
