import { readFileSync } from "node:fs";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import { expect } from "../fixtures.mjs";
import { closePanels, exportJourney, field, panel, play, press, startSample } from "./app.mjs";
import { test } from "./devices.mjs";

// Left to itself, it would fetch its module from an outside host.
const wasmBinary = readFileSync(new URL(import.meta.resolve("zxing-wasm/reader/zxing_reader.wasm")));
prepareZXingModule({ overrides: { wasmBinary, locateFile: (name) => name } });

const scan = async (page) => (await readBarcodes(await page.screenshot({ animations: "disabled" })))[0].text;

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

  await otherDevice.goto(await scan(page));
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

  await otherDevice.goto(await scan(page));
  await press(otherDevice, "Add");

  await expect(otherDevice.getByRole("banner")).toContainText("Day 2");
});
