// Plays the sample to arrival by its main button.
import assert from "node:assert/strict";
import { waitFor } from "./driver.mjs";

const RELOAD_AFTER_TAPS = 9;
const MOST_TAPS = 300;
const READ_STEP = `return document.querySelector(".step").innerText + "\\n" + document.querySelector("header").innerText`;
const WATCH_FOR_ERRORS = `
  document.body.dataset.errors = "";
  addEventListener("error", (event) => (document.body.dataset.errors += event.message));
  addEventListener("unhandledrejection", (event) => (document.body.dataset.errors += event.reason));
  addEventListener("securitypolicyviolation", (event) => (document.body.dataset.errors += event.effectiveDirective));`;

/**
 * @param {import("./driver.mjs").Driver} browser
 * @param {string} url
 * @returns {Promise<string>} how the journey went
 */
export async function playSample(browser, url) {
  /** @param {string} selector */
  const has = (selector) => browser.run(`return document.querySelector(${JSON.stringify(selector)}) !== null`);
  /** @param {string} selector */
  const appears = (selector) => waitFor(selector, () => has(selector));
  /** @param {string} name */
  const press = (name) => browser.click(`//button[.="${name}" or @aria-label="${name}"]`);
  const expectNoErrors = async () => assert.equal(await browser.run("return document.body.dataset.errors"), "");

  await browser.open(url);
  await appears("main button");
  await browser.run(WATCH_FOR_ERRORS);
  await press("Try a sample journey");
  await appears(".step");

  // The forecast shows that the worker runs too.
  await browser.run(`document.querySelector(".step .onward").scrollIntoView({ block: "center" })`);
  await press("Forecast");
  await appears("dialog .chart");
  await press("Close");
  await waitFor("the panel to close", () => browser.run("return !history.state"));

  let taps = 0;
  while (await has("main [type=submit]")) {
    assert(++taps <= MOST_TAPS, `no arrival after ${MOST_TAPS} taps`);
    const before = await browser.run(READ_STEP);
    await browser.click('//main//button[@type="submit"]');
    await waitFor("the next step", async () => (await browser.run(READ_STEP)) !== before);
    if (taps === RELOAD_AFTER_TAPS) {
      const step = await browser.run(READ_STEP);
      await expectNoErrors();
      await browser.reload();
      await appears(".step");
      await browser.run(WATCH_FOR_ERRORS);
      assert.equal(await browser.run(READ_STEP), step, "the reload changed the step");
    }
  }
  await expectNoErrors();
  const [heading] = (await browser.run(READ_STEP)).split("\n");
  assert.equal(heading, "Arrived at Highwatch");
  return `${heading} after ${taps} taps and a reload`;
}
