import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../fixtures.mjs";
import { findingsOn, SCREENS } from "./screens.mjs";

test.use({ serviceWorkers: "block", contextOptions: { reducedMotion: "reduce" } });

const EVERY_LEVEL = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
/** The others depend on neither the theme nor the size of the text. */
const OF_THE_LOOK = ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"];

async function violations(page) {
  const axe = () => new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const found = [];
  for (const [colorScheme, fontSize, check] of [
    ["dark", "200%", axe().withRules(OF_THE_LOOK)],
    ["light", "100%", axe().withTags(EVERY_LEVEL)],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate((fontSize) => (document.documentElement.style.fontSize = fontSize), fontSize);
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
const HEIGHT = 6000;

test.use({ viewport: { width: 320, height: HEIGHT }, contextOptions: { reducedMotion: "reduce" } });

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
