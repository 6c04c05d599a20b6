// Browser tests run on the release build in dist/ (or $DIST), served under a sub-path as on Pages.
import { resolve } from "node:path";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.mjs";
import { DIST, ROOT } from "./paths.mjs";

const port = process.env.TEST_PORT ?? "8419";
const baseURL = `http://127.0.0.1:${port}/wayfare/`;

export default defineConfig({
  testDir: ".",
  outputDir: resolve(ROOT, "test-results"),
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  forbidOnly: Boolean(process.env.CI),
  // A shared machine can stall for longer than any timeout. A test that needs this is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  use: {
    baseURL,
    screenshot: "only-on-failure",
    launchOptions: launchOptions(),
  },
  projects: [
    { name: "phone", use: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true } },
    // Tests of keeping and of access run once, and set their own size where it matters.
    { name: "laptop", testIgnore: ["keep/**", "access/**"], use: { viewport: { width: 1280, height: 800 } } },
  ],
  webServer: {
    command: `node scripts/lib/serve.mjs "${DIST}" --base /wayfare/ --port ${port}`,
    cwd: ROOT,
    url: baseURL,
  },
});
