// Shrinks a release's scripts and styles, and names the page's and the worker's files for their final bytes.
// Trunk can do both, but its minifier cannot parse wasm-bindgen's output and it hashes too early.
import { readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { fingerprint } from "./files.mjs";

const LATER = /^(split|chunk).*\.wasm$/;
const ON_DEMAND = ["line.js", "darkroom.js"];
const OPTIONS = { minify: true, target: ["chrome111", "firefox115", "safari16.4"] };

/** @param {string} site a folder that Trunk has just built */
export function minify(site) {
  const script = join(site, "page.js");
  const worker = join(site, "worker.js");
  const index = join(site, "index.html");

  // Bundling folds in the modules that Rust imports, each of which would be a request.
  buildSync({
    ...OPTIONS,
    entryPoints: [script],
    outfile: script,
    allowOverwrite: true,
    bundle: true,
    format: "esm",
    // wasm-bindgen lists a module once for each function taken from it, which is harmless.
    logOverride: { "duplicate-object-key": "silent" },
  });
  rmSync(join(site, "snippets"), { recursive: true, force: true });
  rmSync(join(site, "__wasm_split.js"));
  for (const name of readdirSync(site).filter((name) => LATER.test(name))) {
    writeFileSync(script, readFileSync(script, "utf8").replaceAll(`/${name}`, `/${giveLastingName(site, name)}`));
  }
  writeFileSync(worker, transformSync(readFileSync(worker), OPTIONS).code);
  for (const path of ON_DEMAND.map((name) => join(site, name)))
    writeFileSync(path, transformSync(readFileSync(path), OPTIONS).code);
  const loader = join(site, "worker_loader.js");
  for (const name of ["worker.js", "worker_bg.wasm"]) {
    writeFileSync(loader, readFileSync(loader, "utf8").replace(`/${name}`, `/${giveLastingName(site, name)}`));
  }

  let html = readFileSync(index, "utf8")
    .replace(/<link [^>]*\/snippets\/[^>]*>/g, "")
    .replace(/<!--.*?-->/gs, "")
    .replace(/(?<=<style[^>]*>).*?(?=<\/style>)/gs, minifyStyles)
    .replace(/\n\s+/g, "\n");
  for (const name of ["page.js", "page_bg.wasm", "worker_loader.js", ...ON_DEMAND]) {
    html = html.replaceAll(`/${name}`, `/${giveLastingName(site, name)}`);
  }
  writeFileSync(index, html);
}

/** @param {string} css */
function minifyStyles(css) {
  return transformSync(css, { ...OPTIONS, loader: "css", logLevel: "warning" }).code.trim();
}

/**
 * Renames a file for its bytes, so that a page never gets a module of another release.
 * @param {string} site
 * @param {string} name
 */
function giveLastingName(site, name) {
  const lasting = name.replace(".", `-${fingerprint(readFileSync(join(site, name)))}.`);
  renameSync(join(site, name), join(site, lasting));
  return lasting;
}
