// The `test` of play. It adds the app's page object, and makes the app's dice the same on every run.
import { test as base } from "../fixtures.mjs";
import { App } from "./pages.mjs";

/** Runs in the page. The generator's state outlives a reload, so that no number comes up twice. */
function seedRandomness(seed) {
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    let state = Number(sessionStorage.getItem("test-dice") ?? seed);
    for (let index = 0; index < bytes.length; index++) {
      state = (state * 48271) % 2147483647;
      bytes[index] = state >> 8;
    }
    sessionStorage.setItem("test-dice", String(state));
    return array;
  };
}

export const test = base.extend({
  actionTimeout: 15_000,
  // Offline use has tests of its own, and caching the whole site for each test is slow.
  serviceWorkers: "block",
  // A click waits for its target to stop moving.
  contextOptions: { reducedMotion: "reduce" },
  app: async ({ page }, use) => {
    await page.addInitScript(seedRandomness, 2014);
    await use(new App(page));
  },
});

/** Runs the tests of this file or group at one size, where the size makes no difference to them. */
export function onlyOn(size) {
  test.skip(({ isMobile }) => isMobile !== (size === "phone"), `Runs on the ${size} only`);
}

export { expect, read } from "./wording.mjs";
