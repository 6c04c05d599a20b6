// Eight seats through a relay on loopback, without slowdown.
import { invite, startRelay, takeSeat } from "../relay.mjs";
import { onNewPhone, settleIn } from "./browser.mjs";
import { journeyOn } from "./journeys.mjs";
import { percentile, report } from "./report.mjs";

/** @typedef {import("./browser.mjs").Page} Page */

const SEATS = 8;
const CHOICES = 24;

/** Runs in the page: counts the bytes that reach it from other devices. */
function countBytes() {
  const { set } = Object.getOwnPropertyDescriptor(RTCDataChannel.prototype, "onmessage") ?? {};
  Object.defineProperty(RTCDataChannel.prototype, "onmessage", {
    set(handler) {
      this.addEventListener("message", (/** @type {MessageEvent} */ { data }) => {
        Reflect.set(window, "bytesHeard", (Reflect.get(window, "bytesHeard") ?? 0) + data.byteLength);
      });
      set?.call(this, handler);
    },
  });
}

/**
 * Runs in the page: notes the time at which the form next changes.
 */
function awaitChange() {
  const changed = new Promise((done) => {
    const watched = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => done(Date.now())).observe(document.querySelector("main .step") ?? document, watched);
  });
  Reflect.set(window, "changed", changed);
}

/**
 * Milliseconds from one seat's vote until each other device shows it.
 * @param {Page[]} devices
 * @param {Page} voter
 * @param {string} pace
 * @returns {Promise<number[]>}
 */
async function timeVote(devices, voter, pace) {
  const others = devices.filter((device) => device !== voter);
  for (const device of others) await device.evaluate(awaitChange);
  const tapped = await voter.getByRole("button", { name: new RegExp(`^${pace}`) }).evaluate((button) => {
    const now = Date.now();
    if (button instanceof HTMLElement) button.click();
    return now;
  });
  // Asking the other pages at once would compete with them for the processor.
  await voter.waitForTimeout(400);
  const times = await Promise.all(others.map((device) => device.evaluate(() => Reflect.get(window, "changed"))));
  return times.map((time) => time - tapped);
}

/** @param {import("./browser.mjs").Bench} bench */
export async function seats(bench) {
  for (const day of [1, 365]) {
    const [{ saves, address }, relay] = [await journeyOn(bench, SEATS, day), await startRelay()];
    const measure = async (/** @type {Page} */ dm) => {
      await settleIn(dm, bench.url);
      await dm.goto(address);
      const link = await invite(dm, relay.url);
      /** @type {[Page[], number[], number[]]} */
      const [phones, seatings, votes] = [[], [], []];
      for (let seat = 1; seat <= SEATS; seat++) {
        const phone = await bench.browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: "block" });
        await phone.addInitScript(countBytes);
        const opened = Date.now();
        await takeSeat(phone, link, `Walker ${seat}`);
        seatings.push(Date.now() - opened);
        phones.push(phone);
      }
      await dm.waitForTimeout(3000);
      for (let choice = 0; choice < CHOICES; choice++) {
        const pace = ["Slow", "Normal", "Fast"][Math.floor(choice / SEATS)];
        votes.push(...(await timeVote([dm, ...phones], phones[choice % SEATS], pace)));
      }
      const heard = () => phones[0].evaluate(() => Number(Reflect.get(window, "bytesHeard")));
      const before = await heard();
      await dm.getByRole("main").locator("[type=submit]").click();
      await phones[0].getByRole("heading", { name: /miles/ }).waitFor();
      console.log(`\n${SEATS} seats on day ${day}, on loopback without slowdown`);
      report("from opening the link to being seated, the slowest", Math.max(...seatings), "ms", { most: 3000 });
      report("a choice shows on another device, 95th percentile", percentile(votes, 0.95), "ms", { most: 100 });
      report("a step costs a seat", (await heard()) - before, "bytes", { most: 10_000 });
      for (const phone of phones) await phone.close();
    };
    await onNewPhone(bench, measure, saves).finally(relay.stop);
  }
}
