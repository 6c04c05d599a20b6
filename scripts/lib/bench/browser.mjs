// Pages to measure in, and stopwatches that run inside them.

/**
 * @typedef {import("@playwright/test").Page} Page
 * @typedef {Record<string, string>} Saves localStorage's texts by key
 * @typedef {{ browser: import("@playwright/test").Browser, url: string }} Bench
 * @typedef {{ selector: string, text?: string }} Sight an element, with words that it must hold
 */

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const CPU_SLOWDOWN = 4;

/**
 * Runs `use` on a blank page of a phone that has never seen the app, and then closes it.
 * @template T
 * @param {Bench} bench
 * @param {(page: Page) => Promise<T>} use
 * @param {Saves} [saves] what its storage starts with
 */
export async function onNewPhone({ browser, url }, use, saves = {}) {
  const localStorage = Object.entries(saves).map(([name, value]) => ({ name, value }));
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    isMobile: true,
    hasTouch: true,
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
  });
  try {
    return await use(await context.newPage());
  } finally {
    await context.close();
  }
}

/**
 * Opens the app, and waits until it has finished downloading in the background.
 * @param {Page} page
 * @param {string} url
 */
export async function settleIn(page, url) {
  await page.goto(url);
  await page.getByText("Ready to use offline").waitFor();
}

/**
 * The slow profile. Chromium slows only the page's own thread, not a worker's.
 * @param {Page} page
 */
export async function slowDown(page, { offline = false } = {}) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { ...SLOW_NETWORK, offline });
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
}

/**
 * Runs in the page: marks the last tap, and the first paint that holds the sight.
 * @param {Sight} sight
 */
function markWhenSeen({ selector, text = "" }) {
  performance.clearMarks();
  addEventListener("pointerup", (event) => performance.mark("tap", { startTime: event.timeStamp }), true);
  const look = () => {
    const isSeen = Array.from(document.querySelectorAll(selector)).some((element) =>
      element.textContent?.includes(text),
    );
    // A task queued within a frame runs once that frame is painted.
    if (isSeen) setTimeout(() => performance.mark("seen"));
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

/** @param {Page} page */
async function readMarks(page) {
  await page.waitForFunction(() => performance.getEntriesByName("seen").length > 0, null, {
    polling: 100,
    timeout: 120_000,
  });
  return page.evaluate(() => {
    const [tap, seen] = ["tap", "seen"].map((name) => performance.getEntriesByName(name).at(-1)?.startTime ?? 0);
    return seen - tap;
  });
}

/**
 * Milliseconds from going to an address until the sight is painted.
 * @param {Page} page
 * @param {string} url
 * @param {Sight} sight
 */
export async function timeLoad(page, url, sight) {
  await page.addInitScript(markWhenSeen, sight);
  await page.goto(url, { waitUntil: "commit" });
  return readMarks(page);
}

/**
 * Milliseconds from tapping a control until the sight is painted.
 * @param {import("@playwright/test").Locator} control
 * @param {Sight} sight
 */
export async function timeTap(control, sight) {
  await control.page().evaluate(markWhenSeen, sight);
  await control.click();
  return readMarks(control.page());
}
