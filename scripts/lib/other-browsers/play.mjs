// What is tried in each browser.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { setTimeout as pause } from "node:timers/promises";
import { By, until } from "selenium-webdriver";

/** @typedef {import("../serve.mjs").Site} Site */

const PATIENCE_MS = 30_000;
/** For so long after a tap, the app takes another in the same place for half of a double tap. */
const SHIELD_MS = 800;
const MOST_TAPS = 60;
const MAIN = '//main//button[@type="submit"]';

/** Runs in the page. */
function watchForErrors() {
  const note = (/** @type {string} */ error) => (document.body.dataset.errors += error);
  document.body.dataset.errors = "";
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.effectiveDirective));
}

export class Player {
  /** @param {import("selenium-webdriver").WebDriver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  /** @param {string} url */
  async open(url) {
    await this.driver.get(url);
    await this.driver.executeScript(watchForErrors);
  }

  async reload() {
    await this.expectNoErrors();
    await this.driver.navigate().refresh();
    await this.driver.executeScript(watchForErrors);
    await this.find(MAIN);
  }

  async expectNoErrors() {
    assert.equal(await this.driver.executeScript("return document.body.dataset.errors"), "");
  }

  /** @param {string} xpath */
  find(xpath) {
    return this.driver.wait(until.elementLocated(By.xpath(xpath)), PATIENCE_MS);
  }

  /** @param {string} words */
  sees(words) {
    return this.find(`//*[contains(text(), "${words}")]`);
  }

  /** @returns {Promise<string>} */
  text() {
    return this.driver.executeScript("return document.body.innerText");
  }

  /** @param {string} xpath */
  async tap(xpath) {
    const control = await this.find(xpath);
    await this.driver.executeScript('arguments[0].scrollIntoView({ block: "center" })', control);
    await control.click();
    await pause(SHIELD_MS);
  }

  /** @param {string} words that a button or a link starts with */
  press(words) {
    return this.tap(
      `//*[self::button or self::a][starts-with(normalize-space(), "${words}") or @aria-label="${words}"]`,
    );
  }

  /** @param {string} words that the page comes to hold, by the main button alone */
  async playUntil(words) {
    for (let taps = 0; !(await this.text()).includes(words); taps++) {
      assert(taps < MOST_TAPS, `no “${words}” after ${MOST_TAPS} taps`);
      await this.tap(MAIN);
    }
  }
}

/** @type {Record<string, (player: Player, site: Site) => Promise<void>>} */
export const TRIALS = {
  async scene(player, site) {
    await player.open(site.url);
    await player.press("Try a sample journey");
    await player.playUntil("Another scene");
    const scene = await player.text();
    await player.reload();
    assert.equal((await player.text()).slice(0, 300), scene.slice(0, 300), "the reload changed the scene");
    await player.playUntil("Day 3");
  },

  async offline(player, site) {
    await player.open(site.url);
    await player.sees("Ready to use offline");
    await site.close();
    await player.open(`${site.url}index.html`);
    await player.press("Try a hexcrawl sample");
    await player.find('//button[@aria-label="Zoom in"]');
    await player.press("South:");
    await player.press("Forecast");
    await player.find('//dialog//*[@class="chart"]');
    await player.press("Close");
    await player.press("Menu");
    await player.press("Invite players");
    await player.sees("Connection");
  },

  async map(player, site) {
    await player.open(site.url);
    await player.press("Try a hexcrawl sample");
    await player.tap('//*[contains(@class, "map")][.//*[local-name()="svg"]]');
    await player.sees("The party is here");
    await player.press("North:");
    await player.playUntil("Where next?");
    await player.press("South:");
    await player.reload();
    await player.find('//*[local-name()="path"][@class="walked"][contains(@d, "L")]');
  },

  async upgrade(player, site) {
    const dump = await readFile("tests/fixtures/saves/format-1-expanded.txt", "utf8");
    const saves = dump
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split(" "));
    await player.open(site.url);
    await player.driver.executeScript("for (const [key, text] of arguments[0]) localStorage.setItem(key, text)", saves);
    await player.open(`${site.url}index.html#/journey/a1`);
    await player.find(MAIN);
    const isUpgraded = 'return Object.values(localStorage).every((text) => !text.startsWith("1."))';
    await player.driver.wait(() => player.driver.executeScript(isUpgraded), PATIENCE_MS);
    await player.reload();
    await player.press("Journal");
    await player.sees("miles");
  },
};
