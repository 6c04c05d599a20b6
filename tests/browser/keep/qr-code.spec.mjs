import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect } from "../fixtures.mjs";
import { closePanels, exportJourney, field, panel, play, press, startSample } from "./app.mjs";
import { test } from "./devices.mjs";

test.use({ viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false });

test("a fresh journey's QR code is read off the screen, and opens on another device", async ({ page, otherDevice }) => {
  const names = ["Ilyas", "Maren", "Torvald", "Brunna", "Pip"];
  await page.goto("./");
  await press(page, "New journey");
  for (const [index, name] of names.entries()) await field(page, `Name ${index + 1}`).fill(name);
  await field(page, "From").fill("Millbrook");
  await field(page, "To").fill("Highwatch");
  await field(page, "Distance (mi)").fill("74");
  await press(page, "Set out", "Menu", /^Send to another device/);
  await expect(panel(page)).toContainText("One device runs a journey.");
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();

  const { data, width, height } = PNG.sync.read(await page.screenshot({ animations: "disabled" }));
  await otherDevice.goto(jsQR(new Uint8ClampedArray(data), width, height).data);
  await press(otherDevice, "Add");

  await closePanels(page);
  expect(await exportJourney(otherDevice)).toEqual(await exportJourney(page));
});

test("the sample's denser code is still read off a laptop after a day", async ({ page, otherDevice }) => {
  await startSample(page);
  await play(page, 5);
  await press(page, "Menu", /^Send to another device/);
  const code = page.getByRole("img", { name: "QR code of the link" });
  await expect(code).toBeInViewport({ ratio: 1 });

  const { data, width, height } = PNG.sync.read(await page.screenshot({ animations: "disabled" }));
  await otherDevice.goto(jsQR(new Uint8ClampedArray(data), width, height).data);
  await press(otherDevice, "Add");

  await expect(otherDevice.getByRole("banner")).toContainText("Day 2");
});
