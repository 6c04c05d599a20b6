// What playing needs of a browser, however it is driven.
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 60_000;
const POLL_MS = 50;

/**
 * @typedef {object} Driver
 * @property {string} version
 * @property {(url: string) => Promise<unknown>} open
 * @property {() => Promise<unknown>} reload
 * @property {(script: string) => Promise<any>} run runs a function's body in the page
 * @property {(xpath: string) => Promise<unknown>} click
 * @property {() => Promise<string>} screenshot a PNG in base64
 * @property {() => Promise<void>} quit
 */

/**
 * Tries until an attempt gives something truthy, without throwing.
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T>}
 */
export async function waitFor(what, attempt) {
  let cause;
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(POLL_MS)) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`gave up waiting for ${what}`, { cause });
}

/** @param {import("node:child_process").ChildProcess} child */
export async function stop(child) {
  if (child.kill()) await once(child, "exit");
}
