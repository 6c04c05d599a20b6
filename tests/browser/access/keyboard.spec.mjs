import { expect, test } from "../fixtures.mjs";
import { button, field, fixSeed, mainButton, panel, startSample, stepHeading } from "../keep/app.mjs";

const MOST_TABS = 120;

/** Presses Tab until the control has the focus, which must be marked. */
async function tabTo(page, control) {
  const target = await control.elementHandle();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press("Tab");
  }
  await expect(control).toBeFocused();
  await expect(control).not.toHaveCSS("outline-style", "none");
}

async function activate(page, control, key = "Enter") {
  await tabTo(page, control);
  await page.keyboard.press(key);
}

test.use({ isMobile: false, hasTouch: false });

test("a journey is entered, and its first day played, by keyboard alone", async ({ page }) => {
  const { keyboard } = page;
  await page.goto("./");
  await activate(page, button(page, "New journey"));
  await tabTo(page, field(page, "Name 1"));
  await keyboard.type("Ada\nBram\n");
  await tabTo(page, field(page, "Distance (mi)"));
  await keyboard.type("80");
  await fixSeed(page);
  await keyboard.press("Enter");

  await activate(page, button(page, /^Slow/), "Space");
  await expect(button(page, /^Slow/)).toHaveAttribute("aria-pressed", "true");
  await tabTo(page, page.getByRole("combobox", { name: "Bram’s job" }));
  await keyboard.type("Sc");
  await tabTo(page, field(page, "Bram: Scout, total"));
  await keyboard.type("17\n");
  await expect(stepHeading(page)).toHaveText(/mile/);

  while (!(await button(page, "Sleep until dawn").isVisible())) await activate(page, mainButton(page));
  await activate(page, button(page, "Sleep until dawn"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Day 2/);
});

test("the control that Tab reaches is never wholly under a bar", async ({ page }) => {
  await startSample(page);
  for (let step = 0; step < 4; step++) await page.keyboard.press("Enter");
  await expect(stepHeading(page)).toHaveText("Make camp");

  const covered = [];
  for (let tabs = 0; tabs < 50; tabs++) {
    await page.keyboard.press("Tab");
    covered.push(
      ...(await page.evaluate(() => {
        const focused = document.activeElement;
        const { left, width, top, bottom } = focused.getClientRects()[0];
        const isSeen = [top + 2, bottom - 2].some((y) =>
          focused.contains(document.elementFromPoint(left + width / 2, y)),
        );
        return isSeen ? [] : [focused.ariaLabel ?? focused.textContent];
      })),
    );
  }
  expect(covered).toEqual([]);
});

test("a panel takes the focus, closes on Escape, and gives the focus back", async ({ page }) => {
  await startSample(page);
  for (const name of ["Travel on", "Menu"]) {
    await activate(page, button(page, name));
    await expect(panel(page).getByRole("heading", { level: 2 })).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(panel(page)).toBeHidden();
    await expect(button(page, name)).toBeFocused();
  }
});

test("a mistake takes the focus and is announced, and the step waits", async ({ page }) => {
  await startSample(page);
  await tabTo(page, field(page, /, total$/).first());
  await page.keyboard.type("lots");
  await activate(page, mainButton(page));

  await expect(field(page, /, total$/).first()).toBeFocused();
  await expect(field(page, /, total$/).first()).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("alert").filter({ hasText: /\w/ })).toBeVisible();
  await expect(button(page, "Undo")).toBeDisabled();
});
