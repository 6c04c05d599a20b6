import { addMap, centreOf, fitGrid, tapImage } from "../../../scripts/lib/maps.mjs";
import { exportJourney, importFile, startSample } from "../keep/app.mjs";
import { expect, test } from "./fixtures.mjs";

/** Regular hexes would make it 1,030 pixels wide. */
const STRETCHED = { width: 1120, height: 950, columns: 12, rows: 9 };

async function withAMap(app) {
  await app.draft({ details: { Rations: 30 } });
  await addMap(app.page, STRETCHED);
}

async function traceARoute(app) {
  await withAMap(app);
  await tapImage(app.page, [0.1, 0.1]);
  await tapImage(app.page, [0.6, 0.1]);
  await app.fill({ "Distance between them (mi)": "50" });
  await app.submit("Set the scale");
  for (const x of [0.1, 0.3, 0.4, 0.8]) await tapImage(app.page, [x, 0.5]);
  await app.fill({ "Town after stretch 3": "Dunmere" });
  await app.submit("Use this route");
  await app.submit("Set out");
}

/** The colours of the images on the map, each to the nearest 32. */
const coloursShown = (page) =>
  page.locator(".map img").evaluateAll(async (images) => {
    const colours = new Set();
    for (const image of images) {
      const bitmap = await createImageBitmap(image);
      const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      pen.drawImage(bitmap, 0, 0);
      const { data } = pen.getImageData(0, 0, bitmap.width, bitmap.height);
      for (let at = 0; at < data.length; at += 4)
        colours.add([0, 1, 2].map((part) => Math.round(data[at + part] / 16) * 16).join());
    }
    return [...colours];
  });
const [GREEN, GREY] = ["96,160,80", "160,160,176"];

test("a grid fits a stretched scan, hexes that look alike are filled in, and players get no unseen pixel", async ({
  app,
  page,
}) => {
  await withAMap(app);
  await fitGrid(page, STRETCHED);
  await tapImage(page, centreOf(STRETCHED, 2, 2));
  await app.press("Fill in hexes that look alike");
  await expect(app.root).toContainText("Hexes filled in: 53");
  await app.submit("Key the hexes");
  for (const [column, row, number] of [
    [12, 1, "1201"],
    [1, 9, "0109"],
    [3, 5, "0305"],
  ]) {
    await tapImage(page, centreOf(STRETCHED, column, row));
    await expect(app.field("Hex")).toHaveValue(number);
  }
  await app.submit("Start a hexcrawl here");
  await app.submit("Set out");
  await expect(app.row("South: 0306 · Light forest")).toBeVisible();
  await expect.poll(() => coloursShown(page)).toContain(GREY);
  await app.leaveView("DM view");
  await expect.poll(() => coloursShown(page)).toContain(GREEN);
  expect(await coloursShown(page)).not.toContain(GREY);
});

test("a route is traced and played", async ({ app, page }) => {
  await traceARoute(app);
  await expect(app.header).toContainText(/(69|70)(\.\d)? mi to go/);
  await app.tab("Route");
  const party = () => page.locator(".map .party").boundingBox();
  await expect(page.locator(".map")).toContainText("Dunmere");
  const before = await party();
  await app.tab("Travel");
  await app.callAll(20);
  await app.travel();
  await app.tab("Route");
  await expect.poll(async () => (await party())?.x).toBeGreaterThan(before.x + 10);
});

test("a lost party is in another hex, which only the DM sees, until it is found", async ({ app, page }) => {
  await startSample(page, { sample: "Try a hexcrawl sample" });
  await app.open("Further away");
  await app.fill({ Hex: "0601" });
  await app.press("Head there");
  for (const die of await app.root.getByRole("textbox", { name: /Navigate, total$/ }).all()) await die.fill("0");
  await app.travel();
  await app.tab("Route");
  await expect(page.locator(".map")).toContainText("really here");
  await app.leaveView("DM view");
  await expect(page.locator(".map .party")).toBeVisible();
  await expect(page.locator(".map")).not.toContainText("really here");
  await app.leaveView("Player view");
  await app.tab("Travel");
  for (let taps = 0; taps < 12 && !(await app.root.innerText()).includes("it has strayed"); taps++) {
    await app.callAll(25);
    await app.mainButton.click();
  }
  await app.tab("Route");
  await expect(page.locator(".map .party")).toBeVisible();
  await expect(page.locator(".map")).not.toContainText("really here");
});

test("export, wipe and import brings the map back, and a journey plays on without its image", async ({ app, page }) => {
  await traceARoute(app);
  const file = await exportJourney(page);
  const wipe = async (storageTypes) => {
    const { origin } = new URL(page.url());
    await page.goto("about:blank");
    await (await page.context().newCDPSession(page)).send("Storage.clearDataForOrigin", { origin, storageTypes });
  };
  const address = page.url();
  await wipe("indexeddb");
  await page.goto(address);
  await app.travel();
  await app.tab("Route");
  await expect(app.root).toContainText("The map’s image is not on this device");

  await page.evaluate(() => localStorage.clear());
  await wipe("indexeddb");
  await app.visit();
  await importFile(page, file);
  await app.tab("Route");
  await app.reload();
  await expect.poll(() => coloursShown(page)).toContain(GREEN);
});

test("a damaged image is refused", async ({ app, page }) => {
  await app.draft();
  await app.press("Add a map");
  const header = "89504e470d0a1a0a0000000d494844520000010000000100080600000000";
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "a.png", mimeType: "image/png", buffer: Buffer.from(header, "hex") });
  await expect(app.panel.root.getByRole("alert").first()).toContainText("damaged");
});

test("Enter in the hex box leads to the way there, or says that there is no such hex", async ({ app, page }) => {
  await startSample(page, { sample: "Try a hexcrawl sample" });
  await app.open("Further away");

  await app.field("Hex").fill("9999");
  await page.keyboard.press("Enter");
  await expect(page.getByText("This map has 12 columns and 9 rows.")).toBeVisible();
  await app.field("Hex").fill("0603");
  await page.keyboard.press("Enter");
  await expect(app.row("Make for 0603")).toBeFocused();
});
