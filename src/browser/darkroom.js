// Keeps maps' images in IndexedDB, and scales and cuts them. The app decides what may be seen.
import { createStore, get, set } from "idb-keyval";

/** The longest side that a phone's canvas can hold. */
const LONGEST = 4096;
/** Under a transparent image, and over all that the players have not seen. */
const PAPER = "#e9dfc8";

const store = createStore("wayfare:pictures", "pictures");
/** @type {Map<string, Blob>} Those that storage has not taken, or not yet. */
const unkept = new Map();
/** @type {{ key: string, bitmap: Promise<ImageBitmap | undefined> } | undefined} */
let decoded;

/** @type {(key: string) => Promise<Blob | undefined>} */
const find = async (key) => unkept.get(key) ?? get(key, store);

/** @param {string} key */
function bitmapOf(key) {
  if (decoded?.key !== key) decoded = { key, bitmap: find(key).then((blob) => blob && createImageBitmap(blob)) };
  return decoded.bitmap;
}

/**
 * @param {number} width
 * @param {number} height
 */
function paper(width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This device has no room for a canvas of that size.");
  context.fillStyle = PAPER;
  context.fillRect(0, 0, width, height);
  return context;
}

/** @param {OffscreenCanvasRenderingContext2D} context */
const jpeg = (context) => context.canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });

/**
 * Returns whether storage took it.
 * @param {[string, BlobPart]} image
 */
export async function keep([key, bytes]) {
  unkept.set(key, new Blob([bytes]));
  decoded = undefined;
  try {
    await set(key, unkept.get(key), store);
    return unkept.delete(key);
  } catch {
    return false;
  }
}

/** @param {[string, BlobPart, number]} picked */
export async function take([key, bytes, resizeWidth]) {
  const bitmap = await createImageBitmap(new Blob([bytes]), { resizeWidth, resizeQuality: "high" });
  // A photo may stand on its side, and so come out taller than its header said.
  const shrink = Math.min(1, LONGEST / bitmap.height);
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * shrink));
  const context = paper(width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return [width, height, Number(await keep([key, await jpeg(context)]))];
}

/** @param {[string]} key */
export const read = async ([key]) => (await find(key))?.arrayBuffer();

/** @param {[string, string, number, number, number, [number, number][][]]} patch */
export async function cut([source, key, left, top, side, shapes]) {
  const bitmap = await bitmapOf(source);
  if (!bitmap) return read([key]);
  const context = paper(side, side);
  context.translate(-left, -top);
  for (const [first, ...others] of shapes) {
    context.moveTo(...first);
    for (const corner of others) context.lineTo(...corner);
    context.closePath();
  }
  context.clip();
  context.drawImage(bitmap, 0, 0);
  return (await jpeg(context)).arrayBuffer();
}

/** @param {[string, number, number]} wanted */
export async function sample([key, width, height]) {
  const [bitmap, context] = [await bitmapOf(key), paper(width, height)];
  if (bitmap) context.drawImage(bitmap, 0, 0, width, height);
  return bitmap && context.getImageData(0, 0, width, height).data.buffer;
}
