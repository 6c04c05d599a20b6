// Map images to try the app with, and taps on them.

/**
 * @typedef {import("@playwright/test").Page} Page
 * @typedef {{ width: number, height: number, columns: number, rows: number }} Scan
 */

/**
 * The centre of a hex of a scan, as shares of its width and its height.
 * @param {Scan} scan
 * @param {number} column
 * @param {number} row
 * @returns {[number, number]}
 */
export const centreOf = ({ columns, rows }, column, row) => [
  (column - 0.4) / (columns + 0.2),
  (row - (column % 2) / 2) / (rows + 0.5),
];

/**
 * A JPEG of flat hexes: green ones in the left half, and grey ones in the right.
 * @param {Page} page
 * @param {Scan} scan
 */
export async function drawScan(page, scan) {
  const hexes = Array.from({ length: scan.columns * scan.rows }, (_, place) =>
    centreOf(scan, 1 + (place % scan.columns), 1 + Math.floor(place / scan.columns)),
  );
  const draw = (/** @type {Scan & { hexes: number[][] }} */ { width, height, columns, rows, hexes }) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const [pen, across, down] = [canvas.getContext("2d"), width / (columns + 0.2) / 3, height / (rows + 0.5) / 2];
    if (!pen) return "";
    for (const [x, y] of hexes) {
      pen.beginPath();
      for (const [right, lower] of [
        [2, 0],
        [1, 1],
        [-1, 1],
        [-2, 0],
        [-1, -1],
        [1, -1],
      ])
        pen.lineTo(x * width + right * across, y * height + lower * down);
      pen.fillStyle = x < 0.5 ? "#60a050" : "#a0a0b0";
      pen.fill();
      pen.stroke();
    }
    return canvas.toDataURL("image/jpeg").split(",")[1];
  };
  return {
    name: "The Vale.jpg",
    mimeType: "image/jpeg",
    buffer: Buffer.from(await page.evaluate(draw, { ...scan, hexes }), "base64"),
  };
}

/**
 * From the form of a new journey, into the editor.
 * @param {Page} page
 * @param {Scan} scan
 */
export async function addMap(page, scan) {
  await page.getByRole("button", { name: "Add a map" }).click();
  await page.getByLabel("Choose a file").setInputFiles(await drawScan(page, scan));
  await page.locator(".map img").waitFor();
}

/**
 * Taps the image, at shares of its width and its height.
 * @param {Page} page
 * @param {[number, number]} place
 */
export async function tapImage(page, [x, y]) {
  await page.locator(".map").scrollIntoViewIfNeeded();
  const image = await page.locator(".map img").boundingBox();
  if (image) await page.mouse.click(image.x + x * image.width, image.y + y * image.height);
}

/**
 * Lays the grid by two hexes that lie far apart, clear of the zoom buttons.
 * @param {Page} page
 * @param {Scan} scan
 */
export async function fitGrid(page, scan) {
  const far = [Math.round(scan.columns * 0.8), scan.rows - 1];
  await page.getByRole("button", { name: "Grid", exact: true }).click();
  await tapImage(page, centreOf(scan, 1, 1));
  await tapImage(page, centreOf(scan, far[0], far[1]));
  await page.getByRole("textbox", { name: "Second hex’s number" }).fill(far.join(", "));
  await page.getByRole("button", { name: "Lay the grid" }).click();
}
