import { expect, test } from "./fixtures.mjs";

test("the release starts from a sub-path, under its own security policy", async ({ page }) => {
  await page.addInitScript(() => addEventListener("TrunkApplicationStarted", () => (window.hasStarted = true)));
  await page.goto("./");

  await expect.poll(() => page.evaluate(() => window.hasStarted)).toBe(true);
  const policy = page.locator('meta[http-equiv="Content-Security-Policy"]');
  await expect(policy).toHaveAttribute("content", /^default-src 'none'/);
});
