import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../fixtures.mjs";
import { findingsOn, SCREENS } from "./screens.mjs";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
/** The themes differ only in colour. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

async function violations(page) {
  const axe = () => new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const found = [];
  for (const [colorScheme, check] of [
    ["dark", axe().withRules(COLOUR_RULES)],
    ["light", axe().withTags(WCAG_22_AA)],
  ]) {
    await page.emulateMedia({ colorScheme });
    for (const { id, nodes } of (await check.analyze()).violations) {
      found.push(
        ...nodes.map(({ html, any }) => `${id} (${colorScheme}) ${html.slice(0, 140)} ${any[0]?.message ?? ""}`),
      );
    }
  }
  return found;
}

// Tall enough that nothing lies under a sticky bar, where axe would take a control that is half
// scrolled away for a small one, and would skip the contrast of the text.
const HEIGHT = 3000;

test.use({ viewport: { width: 390, height: HEIGHT }, contextOptions: { reducedMotion: "reduce" } });

for (const [name, visit] of Object.entries(SCREENS)) {
  test(`axe finds nothing in either theme on ${name}`, async ({ page }) => {
    test.slow();
    expect(await findingsOn(page, visit, violations)).toEqual([]);
  });
}

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1280, height: HEIGHT }, isMobile: false, hasTouch: false });

  test("axe finds nothing in either theme on the Travel tab's three columns", async ({ page }) => {
    const visit = async (visitor) => {
      await visitor.page.goto("./");
      await visitor.tap("Try a sample journey");
      await visitor.tap("Forecast", { until: page.getByRole("img", { name: /^Day of arrival/ }).first() });
      await visitor.pressMain();
    };
    expect(await findingsOn(page, visit, violations)).toEqual([]);
  });
});
