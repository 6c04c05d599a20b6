// Prints what a built site weighs on the wire.
//   node scripts/lib/sizes.mjs [folder]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { listFiles } from "./files.mjs";

const NEEDED_FIRST = /^index\.html$|^page/;

/** @typedef {{ path: string, bytes: number }} Weight */

/**
 * The gzipped size of each file, largest first, split by when it is downloaded.
 * @param {string} site
 * @returns {{ first: Weight[], later: Weight[] }}
 */
export function weigh(site) {
  const files = listFiles(site)
    .map((path) => ({ path, bytes: gzipSync(readFileSync(join(site, path))).length }))
    .sort((a, b) => b.bytes - a.bytes);
  return {
    first: files.filter(({ path }) => NEEDED_FIRST.test(path)),
    later: files.filter(({ path }) => !NEEDED_FIRST.test(path)),
  };
}

/**
 * @param {string} heading
 * @param {Weight[]} files
 */
function print(heading, files) {
  const total = { path: "in all", bytes: files.reduce((sum, file) => sum + file.bytes, 0) };
  console.log(`\n${heading}`);
  for (const { path, bytes } of [...files, total]) {
    console.log(`${(bytes / 1000).toFixed(1).padStart(8)} kB  ${path}`);
  }
}

if (import.meta.main) {
  const { first, later } = weigh(process.argv[2] ?? "dist");
  print("Before the page is usable, gzipped", first);
  print("Afterwards, gzipped", later);
}
