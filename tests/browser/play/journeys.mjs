// Journeys that several specs set out on, as `App.setOut` takes them.

/** One stage, as the fields of its panel. */
export function stage(miles, terrain, fields = {}) {
  return { "Distance (mi)": miles, Terrain: [terrain], ...fields };
}

export function road(miles, fields = {}) {
  return stage(miles, "Farmland", { Way: ["Road"], ...fields });
}

/** Ada and Bram on a road: 3 mph, and no guide needed. */
export const ON_THE_ROAD = { stages: [road(100, { "Town at its end": "Dunmere" })], details: { Rations: 10 } };

/** Ada and Bram in light forest: 2 mph, and DC 10. */
export const IN_THE_FOREST = {
  stages: [stage(60, "Light forest", { "Town at its end": "Dunmere" })],
  details: { Rations: 10 },
};
