// Undo and Redo.
import { expect, onlyOn, read, test } from "./fixtures.mjs";
import { IN_THE_FOREST } from "./journeys.mjs";

test("Undo brings back the called dice across a reload, so that one can be mended", async ({ app }) => {
  await app.setOut(IN_THE_FOREST);
  await expect(app.button("Undo")).toBeDisabled();
  await app.assign({ Ada: "Navigate", Bram: "Sneak" });
  await app.call({ "Ada: Navigate": 8, "Bram: Sneak": 16 });
  await app.travel();
  await expect(app.step).toSay("4 miles through");

  await app.reload();
  await app.press("Undo");
  await expect(app.header).toSay("07:00", "60 mi to go");
  await expect(app.die("Ada: Navigate")).toHaveValue("8");
  await expect(app.die("Bram: Sneak")).toHaveValue("16");
  await app.call({ "Ada: Navigate": 18 });
  await app.travel();
  await expect(app.step).toSay("8 miles through", "Bram Sneak Called 16");
  await expect(app.button("Redo")).toBeHidden();
});

test.describe(() => {
  onlyOn("laptop");

  test("the app's dice come back too, and are not rolled again", async ({ app }) => {
    await app.startSample();
    await app.assign({ Pip: "Scout" });
    await app.travel();
    const result = await read(app.step);
    const [, face, modifier] = result.match(/Pip Scout d20: (\d+) \+ (\d+)/);
    await app.press("Undo");
    await app.reload();
    await expect(app.die("Pip: Scout")).toHaveAttribute("placeholder", String(Number(face) + Number(modifier)));
    await app.travel();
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
