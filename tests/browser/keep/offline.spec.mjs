import { expect } from "../fixtures.mjs";
import { exportJourney, journal, panel, play, press, SAMPLE, startSample } from "./app.mjs";
import { test } from "./devices.mjs";

async function visitOnceAndDisconnect(page, site) {
  await page.goto(site.url);
  await expect(page.getByText("Ready to use offline")).toBeVisible();
  await site.close();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Network.clearBrowserCache");
  await page.context().setOffline(true);
  await page.goto("about:blank");
}

test("after one visit a journey is played and reloaded with no network", async ({ page, site }) => {
  await visitOnceAndDisconnect(page, site);
  await startSample(page, { url: site.url });
  await play(page, 3);
  const before = await journal(page);

  await page.reload();

  expect(await journal(page)).toBe(before);
});

test("the forecast and the export, which need the worker, work with no network", async ({ page, site }) => {
  await visitOnceAndDisconnect(page, site);
  await startSample(page, { url: site.url });

  expect((await exportJourney(page)).text).toContain(SAMPLE);
  await press(page, "Forecast");
  await expect(panel(page).getByRole("img", { name: /^Day of arrival/ })).toHaveCount(3);
});
