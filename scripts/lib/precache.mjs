// Writes a release's service worker, headed by the list of files that it keeps.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fingerprint, integrity, listFiles } from "./files.mjs";

const NAME = "service-worker.js";

/**
 * Run it again on an edited copy of a site to make that copy a new release.
 * @param {string} site a built site whose files will not change again
 */
export function writeServiceWorker(site) {
  const source = readFileSync(new URL(`../../assets/${NAME}`, import.meta.url), "utf8");
  const files = Object.fromEntries(
    listFiles(site)
      .filter((path) => path !== NAME)
      // Some hosts redirect index.html to its folder, and a redirect cannot answer a navigation.
      .map((path) => [path === "index.html" ? "./" : path, integrity(readFileSync(join(site, path)))]),
  );
  const id = fingerprint(JSON.stringify(files) + source);
  writeFileSync(join(site, NAME), `self.RELEASE = ${JSON.stringify({ id, files })};\n${source}`);
}
