// How figures are summed up and printed.

/**
 * The value that so large a share of the others do not exceed.
 * @param {number[]} values
 * @param {number} share
 */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/**
 * Measures each subject three times, in turns, and gives the median of each of its figures.
 * @template T
 * @param {T[]} subjects
 * @param {(subject: T) => Promise<number[]>} measure
 */
export async function mediansInTurns(subjects, measure) {
  /** @type {number[][][]} */
  const runs = subjects.map(() => []);
  for (let turn = 0; turn < 3; turn++) {
    for (const [index, subject] of subjects.entries()) runs[index].push(await measure(subject));
  }
  const median = (/** @type {number[]} */ values) => percentile(values, 0.5);
  return runs.map((own) => own[0].map((_, figure) => median(own.map((run) => run[figure]))));
}

/** @param {() => Promise<number[]>} measure */
export const medians = async (measure) => (await mediansInTurns([null], measure))[0];

/**
 * @param {string} name
 * @param {number} value
 * @param {string} unit
 * @param {{ most?: number, least?: number, released?: number }} [beside]
 */
export function report(name, value, unit, { most, least, released } = {}) {
  const figure = Math.round(value);
  const isMet = figure <= (most ?? Infinity) && figure >= (least ?? 0);
  const target = most ?? least;
  const verdict = target ? `target ${target.toLocaleString("en")}${isMet ? "" : ", MISSED"}` : "";
  const before = released
    ? `released ${Math.round(released).toLocaleString("en")} (× ${(value / released).toFixed(2)})  `
    : "";
  const line = `  ${name.padEnd(62)}${figure.toLocaleString("en").padStart(8)} ${unit.padEnd(11)}${before}${verdict}`;
  console.log(line.trimEnd());
}
