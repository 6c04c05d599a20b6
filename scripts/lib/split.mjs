// Cuts the release's page into the module that a first visit waits for, and the one that follows.
// Trunk has no step for this, so its own bindings are replaced by those of the first module.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "reference-types",
  "multivalue",
  "mutable-globals",
];
// Functions that are kept apart compress better. Fewer and larger ones start sooner, since each is compiled on its first call.
const KEEP_APART = "--one-caller-inline-max-function-size=0";
const SHRINK = [
  "-Oz",
  "--strip-producers",
  "--strip-debug",
  "--reorder-functions-by-name",
  ...FEATURES.map((feature) => `--enable-${feature}`),
];

/**
 * @param {string} tool
 * @param {string[]} args
 */
const run = (tool, ...args) => execFileSync(tool, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

/** @param {string} site a folder that Trunk has just built for release */
export function split(site) {
  const target = JSON.parse(run("cargo", "metadata", "--format-version=1", "--no-deps")).target_directory;
  const pieces = mkdtempSync(join(tmpdir(), "wayfare-"));
  run(
    "wasm-split-cli",
    join(target, "wasm32-unknown-unknown/release/page.wasm"),
    pieces,
    "--out-name=page",
    "--target=web",
  );
  const keeping = ["--keep-lld-exports", "--no-demangle", "--no-typescript"];
  run("wasm-bindgen", join(pieces, "page.wasm"), "--target=web", `--out-dir=${site}`, "--out-name=page", ...keeping);
  run("wasm-opt", join(site, "page_bg.wasm"), ...SHRINK, KEEP_APART, "-o", join(site, "page_bg.wasm"));
  for (const name of readdirSync(pieces).filter((name) => name !== "page.wasm")) {
    if (name.endsWith(".wasm")) run("wasm-opt", join(pieces, name), ...SHRINK, "-o", join(site, name));
    else copyFileSync(join(pieces, name), join(site, name));
  }
  rmSync(pieces, { recursive: true });
}
