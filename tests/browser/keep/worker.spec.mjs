// The worker, when it does not load and when another release has been published.
import { expect } from "../fixtures.mjs";
import { button, closePanels, download, panel, paste, press, startSample } from "./app.mjs";
import { test } from "./devices.mjs";

const WORKER = "**/worker_bg*.wasm";

test.use({ serviceWorkers: "block" });

test("without its worker the app says so, hands over the raw saves, and tries again", async ({ page, guard }) => {
  guard.allow(/worker|Failed to fetch|404|WebAssembly/i);
  await page.context().route(WORKER, (route) => route.fulfill({ status: 404 }));
  await startSample(page);
  await press(page, "Forecast");
  await expect(panel(page)).toContainText("did not load");
  await closePanels(page);
  await press(page, "Menu", /^Send to another device/, /^Players’ copy/, "As a file");
  await expect(panel(page)).toContainText("did not load");
  await expect(button(page, "Download the raw saves")).toBeHidden();
  await closePanels(page);
  await press(page, "Menu", /^Export/);
  await expect(panel(page)).toContainText("This part of Wayfare did not load");
  const saves = await download(page, button(page, "Download the raw saves"));
  await closePanels(page);
  await press(page, "Menu", /^All journeys/, "Import");
  await paste(page, saves.text);
  await expect(panel(page)).toContainText("This part of Wayfare did not load");

  await page.context().unroute(WORKER);
  await press(page, "Read what is pasted");

  await expect(panel(page)).toContainText("Add to this device?");
});

test("a page keeps the worker of its own release", async ({ page, site }) => {
  const asked = [];
  page.context().on("request", (request) => asked.push(request.url()));
  await startSample(page, { url: site.url });
  await press(page, "Forecast");
  await expect(panel(page)).toContainText("runs at each pace");
  await closePanels(page);
  site.swap(test.info().outputPath("a release without those files"));

  await press(page, "Menu", /^Export/);

  await expect(button(page, "Download")).toBeVisible();
  const names = asked.filter((url) => url.includes("/worker"));
  expect(names.length).toBeGreaterThan(0);
  for (const name of names) expect(name).toMatch(/-[0-9a-f]{16}\./);
});

test("a forecast whose helpers do not load comes out the same", async ({ page, otherDevice, guard }) => {
  guard.allow(/worker|Failed to fetch|404|WebAssembly/i);
  test.slow();
  const forecast = async (device) => {
    await press(device, "Forecast");
    await expect(panel(device)).toContainText("2500 runs at each pace, with", { timeout: 80_000 });
    return panel(device).innerText();
  };
  await startSample(page);
  await press(page, "Menu", /^Export/);
  await expect(button(page, "Download")).toBeVisible();
  await closePanels(page);
  await page.context().route(WORKER, (route) => route.fulfill({ status: 404 }));
  await startSample(otherDevice);

  expect(await forecast(page)).toBe(await forecast(otherDevice));
});
