// How figures are summed up and printed.

/**
 * The value that so large a share of the others do not exceed.
 * @param {number[]} values
 * @param {number} share
 */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/**
 * Measures three times, and gives the median of each figure.
 * @param {() => Promise<number[]>} measure
 */
export async function medians(measure) {
  const runs = [await measure(), await measure(), await measure()];
  return runs[0].map((_, figure) =>
    percentile(
      runs.map((run) => run[figure]),
      0.5,
    ),
  );
}

/**
 * @param {string} name
 * @param {number} value
 * @param {string} unit
 * @param {{ most?: number, least?: number }} [target]
 */
export function report(name, value, unit, { most, least } = {}) {
  const figure = Math.round(value);
  const isMet = figure <= (most ?? Infinity) && figure >= (least ?? 0);
  const target = most ?? least;
  const verdict = target ? `target ${target.toLocaleString("en")}${isMet ? "" : ", MISSED"}` : "";
  console.log(`  ${name.padEnd(62)}${figure.toLocaleString("en").padStart(8)} ${unit.padEnd(11)}${verdict}`.trimEnd());
}
