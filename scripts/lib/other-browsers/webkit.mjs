// WebKitGTK, the nearest thing to Safari on Linux, driven by WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { stop, waitFor } from "./driver.mjs";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @returns {Promise<import("./driver.mjs").Driver>} */
export async function launchWebKit() {
  const port = await freePort();
  const server = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  process.once("exit", () => server.kill());

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await waitFor("WebKitWebDriver", () => send("GET", "/status"));
  const { sessionId, capabilities } = await send("POST", "/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => send("POST", `${session}/url`, { url }),
    reload: () => send("POST", `${session}/refresh`, {}),
    run: (script) => send("POST", `${session}/execute/sync`, { script, args: [] }),
    async click(xpath) {
      const [element] = Object.values(await send("POST", `${session}/element`, { using: "xpath", value: xpath }));
      await send("POST", `${session}/element/${element}/click`, {});
    },
    screenshot: () => send("GET", `${session}/screenshot`),
    quit: () => send("DELETE", session).finally(() => stop(server)),
  };
}
