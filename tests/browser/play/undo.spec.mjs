// Undo and Redo.
import { expect, onlyOn, read, test } from "./fixtures.mjs";
import { IN_THE_FOREST } from "./journeys.mjs";

test("Undo brings back the called dice across a reload, so that one can be mended", async ({ app }) => {
  await app.setOut(IN_THE_FOREST);
  await expect(app.button("Undo")).toBeDisabled();
  await app.assign({ Ada: "Navigate", Bram: "Keep Watch" });
  await app.call({ "Ada: Navigate": 8, "Bram: Keep Watch": 16 });
  await app.submit("Travel");
  await expect(app.step).toSay("4 miles through");

  await app.reload();
  await app.press("Undo");
  await expect(app.header).toSay("07:00", "60 mi to go");
  await expect(app.die("Ada: Navigate")).toHaveValue("8");
  await expect(app.die("Bram: Keep Watch")).toHaveValue("16");
  await app.call({ "Ada: Navigate": 18 });
  await app.submit("Travel");
  await expect(app.step).toSay("8 miles through", "Bram Keep Watch Called 16");
  await expect(app.button("Redo")).toBeHidden();
});

test.describe(() => {
  onlyOn("laptop");

  test("the app's dice come back too, and are not rolled again", async ({ app }) => {
    await app.startSample();
    await app.submit("Roll the leg");
    const result = await read(app.step);
    const [, face] = result.match(/Ilyas Keep Watch d20: (\d+)/);
    await app.press("Undo");
    await app.reload();
    await expect(app.die("Ilyas: Keep Watch")).toHaveAttribute("placeholder", String(Number(face) + 1));
    await app.submit("Travel");
    await expect.poll(() => read(app.step)).toBe(result);
  });

  test("a whole day is undone, and redone after a reload, with nothing eaten twice", async ({ app }) => {
    await app.startSample();
    const start = await read(app.header);
    await app.tapUntil(async () => (await read(app.header)).includes("Day 2"), 8);
    const [header, step] = [await read(app.header), await read(app.step)];

    while (await app.button("Undo").isEnabled()) await app.press("Undo");
    expect(await read(app.header)).toBe(start);
    await app.reload();
    await expect(app.button("Redo")).toBeVisible();
    while (await app.button("Redo").isVisible()) await app.press("Redo");
    expect([await read(app.header), await read(app.step)]).toEqual([header, step]);
  });
});
