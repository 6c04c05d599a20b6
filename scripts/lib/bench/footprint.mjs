// What four months on the road takes in memory and in storage.
import { onNewPhone, settleIn } from "./browser.mjs";
import { setOut, travelTo } from "./journeys.mjs";
import { report } from "./report.mjs";

const DAYS = 120;

/** Runs in the page: keeps hold of the app's WebAssembly memory, which no heap figure counts. */
function exposeMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await instantiate(source, imports);
    // A module that loads later shares the first one's memory.
    if (made.instance.exports.memory) Reflect.set(window, "wasmMemory", made.instance.exports.memory);
    return made;
  };
}

const storedCharacters = () => Object.entries(localStorage).flat().join("").length;

/** @param {import("./browser.mjs").Bench} bench */
export function footprint(bench) {
  console.log(`\nFive people, with scenes, after playing ${DAYS} days`);
  return onNewPhone(bench, async (page) => {
    await page.addInitScript(exposeMemory);
    await settleIn(page, bench.url);
    await setOut(page, 5, { hasScenes: true });
    const atFirst = await page.evaluate(storedCharacters);
    await travelTo(page, DAYS + 1);

    const session = await page.context().newCDPSession(page);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize } = await session.send("Runtime.getHeapUsage");
    const wasm = await page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength);
    report("the page's memory: WebAssembly, JavaScript and DOM", (wasm + usedSize + embedderHeapUsedSize) / 1e6, "MB", {
      most: 64,
    });
    report("  of which WebAssembly", wasm / 1e6, "MB");
    report("storage for a day", ((await page.evaluate(storedCharacters)) - atFirst) / DAYS, "characters", {
      most: 500,
    });
  });
}
