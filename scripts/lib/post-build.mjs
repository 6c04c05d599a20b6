// Trunk's one post_build hook. Hooks of a stage run concurrently, and these steps have an order:
// each hashes what the one before it wrote.
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeServiceWorker } from "./precache.mjs";
import { writePolicy } from "./policy.mjs";
import { split } from "./split.mjs";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("This script is run by Trunk.");

// Trunk's shim starts the worker in a deprecated way, and tells the page nothing if that fails.
const shim = join(site, "worker_loader.js");
const start = "wasm_bindgen({module_or_path:$1}).catch(reportError)";
writeFileSync(shim, readFileSync(shim, "utf8").replace(/wasm_bindgen\((".*?")\)/, start));

if (process.env.TRUNK_PROFILE === "release") split(site);

// Without the Node packages a debug build still works, but for seats and images.
if (existsSync("node_modules/@trystero-p2p")) {
  const { buildSync } = await import("esbuild");
  buildSync({
    entryPoints: ["src/browser/line.js", "src/browser/darkroom.js"],
    outdir: site,
    bundle: true,
    format: "esm",
  });
}

// `trunk serve` injects a reload script and fills in this mark per request, so no hash could hold.
const isServedByTrunk = readFileSync(join(site, "index.html"), "utf8").includes("__TRUNK_ADDRESS__");

if (process.env.TRUNK_PROFILE === "release" && !isServedByTrunk) {
  // Imported late, so that a debug build needs no Node packages.
  const { minify } = await import("./minify.mjs");
  minify(site);
  writePolicy(site);
  writeServiceWorker(site);
} else {
  copyFileSync(new URL("../../assets/service-worker-off.js", import.meta.url), join(site, "service-worker.js"));
}
