// Firefox, driven by its built-in Marionette protocol, since Debian has no geckodriver.
import { spawn } from "node:child_process";
import { on } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stop, waitFor } from "./driver.mjs";

/**
 * Each message is its length in bytes, a colon, and JSON.
 * @param {import("node:net").Socket} socket
 */
async function* messages(socket) {
  let unread = Buffer.alloc(0);
  for await (const [chunk] of on(socket, "data", { close: ["close"] })) {
    unread = Buffer.concat([unread, chunk]);
    for (let colon; (colon = unread.indexOf(":")) > 0;) {
      const end = colon + 1 + Number(unread.subarray(0, colon));
      if (unread.length < end) break;
      yield JSON.parse(unread.subarray(colon + 1, end).toString());
      unread = unread.subarray(end);
    }
  }
}

/** @returns {Promise<import("./driver.mjs").Driver>} */
export async function launchFirefox() {
  const profile = await mkdtemp(join(tmpdir(), "wayfare-firefox-"));
  // Given port 0, Firefox picks a free one and writes it into the profile.
  await writeFile(join(profile, "user.js"), 'user_pref("marionette.port", 0);\n');
  const flags = ["--headless", "--marionette", "--no-remote", "--profile", profile];
  const firefox = spawn(process.env.FIREFOX ?? "firefox", flags, { stdio: "ignore" });
  process.once("exit", () => firefox.kill());

  const port = await waitFor("Firefox", async () => Number(await readFile(join(profile, "MarionetteActivePort"))));
  const socket = connect(port, "127.0.0.1");
  const incoming = messages(socket);
  await incoming.next();
  let lastId = 0;

  /** @param {string} command */
  async function send(command, parameters = {}) {
    const text = JSON.stringify([0, ++lastId, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const { done, value } = await incoming.next();
    if (done) throw new Error("Firefox closed the connection");
    const [, , error, result] = value;
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return result;
  }

  const { capabilities } = await send("NewSession");
  return {
    version: `Firefox ${capabilities.browserVersion}`,
    open: (url) => send("Navigate", { url }),
    reload: () => send("Refresh"),
    run: async (script) => (await send("ExecuteScript", { script, args: [] })).value,
    async click(xpath) {
      const [id] = Object.values((await send("FindElement", { using: "xpath", value: xpath })).value);
      await send("ElementClick", { id });
    },
    screenshot: async () => (await send("TakeScreenshot", { full: false })).value,
    async quit() {
      socket.destroy();
      await stop(firefox);
      await rm(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
