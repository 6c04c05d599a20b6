// WebKitGTK, the nearest thing to Safari on Linux, and Firefox, both through Selenium's WebDriver client.
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** @typedef {{ driver: import("selenium-webdriver").WebDriver, quit: () => Promise<void> }} Browser */

// Selenium would otherwise look for drivers, and report its use, on outside hosts.
Object.assign(process.env, { SE_OFFLINE: "true", SE_AVOID_STATS: "true" });

/** @returns {Promise<Browser>} */
export async function launchWebKit() {
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService("WebKitWebDriver", {
    loopback: true,
    hostname: "127.0.0.1",
    port,
    args: [`--port=${port}`],
  });
  const builder = new Builder().usingServer(await service.start()).withCapabilities({ browserName: "MiniBrowser" });
  const driver = await builder.build();
  return { driver, quit: () => driver.quit().finally(() => service.kill()) };
}

/** @returns {Promise<Browser>} */
export async function launchFirefox() {
  const options = new firefox.Options();
  options.setBinary(process.env.FIREFOX ?? "firefox").addArguments("--headless");
  options.setPreference("network.dns.disabled", true);
  const service = new firefox.ServiceBuilder(process.env.GECKODRIVER).setHostname("127.0.0.1");
  const driver = await new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(options)
    .setFirefoxService(service)
    .build();
  return { driver, quit: () => driver.quit() };
}
