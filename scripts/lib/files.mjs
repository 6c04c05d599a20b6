// Lists and fingerprints the files of a built site.
import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/**
 * @param {string} folder
 * @returns {string[]} every file below it, as sorted relative paths
 */
export function listFiles(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort();
}

/**
 * The hash in the form that fetch integrity and a Content-Security-Policy both take.
 * @param {string | Uint8Array} content
 */
export function integrity(content) {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}

/**
 * A hash short enough to go in a name.
 * @param {string | Uint8Array} content
 */
export function fingerprint(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}
