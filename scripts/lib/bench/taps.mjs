// From each tap or keystroke to its paint, over every screen and panel, by the Event Timing API.
import { onNewPhone, settleIn, slowDown } from "./browser.mjs";
import { journeyOn } from "./journeys.mjs";
import { mediansInTurns, percentile, report } from "./report.mjs";
import * as tour from "./tour.mjs";

/** The browser reports nothing quicker than this many milliseconds, and rounds the rest to 8. */
const QUICKEST = 16;
const WORST_SHOWN = 5;
const TOURS = [
  tour.tourLeg,
  tour.tourDay,
  tour.tourScene,
  tour.tourParty,
  tour.tourRoute,
  tour.tourJournal,
  tour.tourRules,
  tour.tourSharing,
  tour.tourSetup,
  tour.tourMap,
];
const TABLES = [
  { members: 5, day: 1 },
  { members: 5, day: 365 },
  { members: 30, day: 1 },
  { members: 30, day: 365 },
];

/**
 * Runs in the page: notes each slow interaction in the timeline, where it can be read later.
 * @param {number} durationThreshold
 */
function recordInteractions(durationThreshold) {
  const options = { type: "event", durationThreshold };
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      if (Reflect.get(entry, "interactionId"))
        performance.measure("interaction", { start: entry.startTime, duration: entry.duration });
    }
  }).observe(options);
}

/** Runs in the page: the time, once what has been asked of it is painted. */
async function afterPaint() {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now();
}

/**
 * Tours the app from the open journey.
 * @param {import("./browser.mjs").Page} page
 * @returns {Promise<{ name: string, time: number }[]>}
 */
async function timeMoves(page) {
  await page.evaluate(recordInteractions, QUICKEST);
  /** @type {{ name: string, from: number }[]} */
  const moves = [];
  const visitor = new tour.Visitor(page, async ({ name, make }) => {
    moves.push({ name, from: await page.evaluate(afterPaint) });
    await make();
  });
  for (const visit of TOURS) await visit(visitor);
  await page.evaluate(afterPaint);
  const interactions = await page.evaluate(() =>
    performance.getEntriesByName("interaction").map(({ startTime, duration }) => ({ startTime, duration })),
  );
  return moves.map(({ name, from }, index) => {
    const until = moves[index + 1]?.from ?? Infinity;
    const own = interactions.filter(({ startTime }) => startTime >= from && startTime < until);
    return { name, time: Math.max(QUICKEST, ...own.map(({ duration }) => duration)) };
  });
}

/**
 * @param {import("./browser.mjs").Bench} bench
 * @param {{ members: number, day: number }} table
 */
async function timeTour(bench, { members, day }) {
  const { saves, address } = await journeyOn(bench, members, day);
  const measure = async (/** @type {import("./browser.mjs").Page} */ page) => {
    await settleIn(page, bench.url);
    await page.goto(address);
    await slowDown(page);
    return timeMoves(page);
  };
  return onNewPhone(bench, measure, saves);
}

/**
 * For each build, the median time of each move, the slowest first.
 * @param {import("./browser.mjs").Bench[]} builds
 * @param {{ members: number, day: number }} table
 */
async function timeTours(builds, table) {
  /** @type {string[][]} */
  const names = [];
  const times = await mediansInTurns(builds, async (bench) => {
    const moves = await timeTour(bench, table);
    names[builds.indexOf(bench)] = moves.map(({ name }) => name);
    return moves.map(({ time }) => time);
  });
  return times.map((own, build) =>
    own.map((time, move) => ({ name: names[build][move], time })).sort((a, b) => b.time - a.time),
  );
}

/**
 * @param {import("./browser.mjs").Bench} bench
 * @param {import("./browser.mjs").Bench} released
 */
export async function taps(bench, released) {
  for (const table of TABLES) {
    const [moves, before] = await timeTours([bench, released], table);
    const [times, timesBefore] = [moves, before].map((own) => own.map(({ time }) => time));
    const slowest = (/** @type {typeof moves} */ own, /** @type {string} */ name) =>
      own.find((move) => move.name === name)?.time;
    const beside = (/** @type {number} */ share) => ({ released: percentile(timesBefore, share) });
    console.log(
      `\n${moves.length} taps and keystrokes to paint, on the slow profile: ${table.members} members on day ${table.day}`,
    );
    report("median", percentile(times, 0.5), "ms", beside(0.5));
    report("95th percentile", percentile(times, 0.95), "ms", { most: 50, ...beside(0.95) });
    for (const { name, time } of moves.slice(0, WORST_SHOWN)) {
      report(`  ${name}`, time, "ms", { released: slowest(before, name) });
    }
    const isSlower = (/** @type {typeof moves[0]} */ { name, time }) =>
      time > (slowest(before, name) ?? Infinity) + QUICKEST;
    const slower = moves.filter(isSlower).map(({ name, time }) => `${name} ${slowest(before, name)} → ${time}`);
    console.log(`  slower than released by more than a frame: ${slower.join("; ") || "none"}`);
  }
}
