// Finds the browser that tests and measurements drive. As a command, prints its path or fails.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

// The headless shell has no browser around its pages, and so runs the tests sooner.
const NAMES = ["chromium-headless-shell", "chromium", "google-chrome", "google-chrome-stable", "chromium-browser"];
const MAC_APPS = ["Chromium", "Google Chrome"];

/**
 * The browser that `$CHROMIUM` names, else one that is installed, else Playwright's own.
 * @returns {string | undefined} its full path
 */
export function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? "").split(delimiter);
  return [
    ...NAMES.flatMap((name) => folders.map((folder) => join(folder, name))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

// Chromium starts renderers for its own toolbar with each new profile, which takes a third of a test's time.
const TOOLBAR = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "PreloadTopChromeWebUI",
  "InitialWebUI",
  "WebUIReloadButton",
];
// The list replaces Playwright's own, so it repeats those that a local page can meet.
const DISTURBING = [
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "DialMediaRouteProvider",
  "HttpsUpgrades",
  "MediaRouter",
  "OptimizationHints",
  "PaintHolding",
  "Translate",
];

/** @returns {import("@playwright/test").LaunchOptions} */
export function launchOptions() {
  const args = [
    // Seats connect over loopback, and no name of an outside host can be looked up.
    `--disable-features=${[...TOOLBAR, ...DISTURBING, "WebRtcHideLocalIpsWithMdns"].join()}`,
    "--allow-loopback-in-peer-connection",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ];
  return { executablePath: findChromium(), args };
}

if (import.meta.main) {
  const path = findChromium();
  if (path) console.log(path);
  else process.exitCode = 1;
}
