import AxeBuilder from "@axe-core/playwright";
import { invite, takeSeat } from "../../../scripts/lib/relay.mjs";
import { expect } from "../fixtures.mjs";
import {
  button,
  field,
  goHome,
  goToTab,
  mainButton,
  panel,
  play,
  press,
  SAMPLE,
  startSample,
  stepHeading,
} from "./app.mjs";
import { test } from "./devices.mjs";

test.describe.configure({ timeout: 120_000 });
test.use({ actionTimeout: 15_000 });

const main = (page) => page.getByRole("main");
const SOON = { timeout: 30_000 };

async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id)).toEqual([]);
}

test("a DM and three seats play a day with a scene", async ({ page: dm, relay, newPhone }) => {
  await startSample(dm);
  await press(dm, "More", /^Pin an event/);
  await field(dm, "What happens").fill(
    "# The ford\nread: Brown water.\nnote: A trap.\nchoice: Wade\ncheck: Athletics 12, everyone\nfailure: {name} is soaked.\nchoice: Swim\ncheck: Athletics 15, everyone\nfailure: {name} is swept off.",
  );
  await press(dm, "Save");
  const link = await invite(dm, relay.url);
  const [maren, pip, torvald] = [await newPhone(), await newPhone(), await newPhone()];
  await takeSeat(maren, link, "Maren");
  await takeSeat(pip, link, "Pip");
  await takeSeat(torvald, link, "Torvald");

  await pip.getByRole("combobox", { name: "Pip’s job" }).selectOption({ label: "Read tracks" });
  await expect(field(dm, "Pip: Read tracks, total")).toBeVisible();
  await press(pip, "Trailblaze");
  await field(pip, "Pip: Trailblaze, total").fill("17");
  await press(pip, "Ready");
  await expect(field(dm, "Pip: Trailblaze, total")).toHaveValue("17");
  await expect(button(dm, "1 of 3 ready")).toBeVisible();
  await expect(main(maren)).toContainText(/Pip.*Trailblaze.*17/);
  await expectAccessible(pip);
  await expectAccessible(dm);

  while (!(await button(dm, "Another scene").isVisible())) await play(dm, 1);
  await expect(stepHeading(maren)).toHaveText("The ford");
  await expect(main(maren)).not.toContainText("A trap");
  await press(maren, /^Swim/);
  await expect(mainButton(dm)).toHaveText("Swim");
  await press(torvald, "Roll for me");
  await expect(field(dm, /^Torvald: /)).toHaveValue(/\d/);
  await expect(field(torvald, /^Torvald: /)).toBeHidden();
  await field(maren, /^Maren: /).fill("2");
  await expect(field(dm, /^Maren: /)).toHaveValue("2");
  await play(dm, 1);
  await expect(main(pip)).toContainText("Maren is swept off");

  while ((await mainButton(dm).innerText()) !== "Sleep until dawn") await play(dm, 1);
  await expect(main(maren)).toContainText("Your evening, Maren");
  await expectAccessible(maren);
  await press(dm, "0 of 3 ready");
  await expectAccessible(dm);
  await press(dm, "Tell Maren");
  await field(dm, "What only they notice").fill("<b>Eyes</b> in the dark");
  await press(dm, "Send");
  await expect(main(maren)).toContainText("Only Maren notices: <b>Eyes</b> in the dark");
  await expect(main(pip)).not.toContainText("Eyes");
  await play(dm, 1);
  await expect(main(torvald)).toContainText(/Write on your sheet.*all hit points/);
  await expect(torvald.getByRole("banner")).toContainText("Day 2");
});

test("a seat and the DM reload, a display joins, and the table is ended", async ({ page: dm, relay, newPhone }) => {
  let socket;
  dm.on("websocket", (opened) => (socket = opened));
  await startSample(dm);
  const [link, pip, tv] = [await invite(dm, relay.url), await newPhone(), await newPhone()];
  await takeSeat(pip, link, "Pip");
  await press(pip, "Trailblaze");
  await pip.reload();
  await expect(button(pip, "Trailblaze")).toHaveAttribute("aria-pressed", "true", SOON);

  await goHome(dm);
  await expect(main(pip)).toContainText("Cut off", SOON);
  await field(pip, "Pip: Trailblaze, total").fill("12");
  await dm.goBack();
  await dm.reload();
  await expect(field(dm, "Pip: Trailblaze, total")).toHaveValue("12", SOON);
  await expect(main(pip)).not.toContainText("Cut off");

  await tv.goto(link);
  await expect(button(tv, "Take a seat")).toBeVisible();
  await expectAccessible(tv);
  await press(tv, "Join as the table display");
  await expect(stepHeading(tv)).toHaveText("Ready to set out", SOON);
  await play(dm, 1);
  await expect(stepHeading(tv)).toContainText("miles");

  await pip.goto("./");
  await press(pip, new RegExp(`^${SAMPLE}`));
  await expect(stepHeading(pip)).toContainText("miles", SOON);
  await press(dm, "Menu", /^Seats/);
  await expect(panel(dm)).toContainText("A table display");
  await press(dm, "End the table", "End it");
  await expect(main(pip)).toContainText("The DM has ended this table");
  await expect.poll(() => socket.isClosed()).toBe(true);
  expect(await pip.evaluate(() => indexedDB.databases()), "no lasting identity").toEqual([]);
  const late = await newPhone();
  await late.goto(link);
  await press(late, "Take a seat");
  await expect(main(late)).toContainText("does not answer", SOON);
});

test("with the relay down both ends say why, and the game goes on", async ({ page: dm, relay, newPhone, guard }) => {
  guard.allow(/WebSocket connection to 'ws:\/\/127\.0\.0\.1/);
  relay.stop();
  await startSample(dm);
  const [link, pip] = [await invite(dm, relay.url), await newPhone()];
  await pip.goto(link);
  await press(pip, "Take a seat");
  await play(dm, 1);
  await expect(stepHeading(dm)).toContainText("miles");
  await expect(main(pip)).toContainText("No relay answers", SOON);
  await press(dm, "Seats");
  await expect(panel(dm)).toContainText("No relay answers");
});

test("until somebody asks, no socket is opened and no code for seats is run", async ({ page: dm, relay, newPhone }) => {
  const asked = [];
  const watch = (page) => {
    page.on("websocket", (socket) => asked.push(socket.url()));
    page.on("request", (request) => /line-|seats/.test(request.url()) && asked.push(request.url()));
  };
  watch(dm);
  await startSample(dm);
  await play(dm, 3);
  await press(dm, "Menu", /^Invite players/);
  await expect(panel(dm)).toContainText("Public relays introduce the devices");
  await press(dm, "Close");
  expect(asked).toEqual([]);

  const [link, pip] = [await invite(dm, relay.url), await newPhone()];
  await expect.poll(() => asked.length).toBe(3);
  watch(pip);
  await pip.goto(link);
  await expect(main(pip)).toContainText("Public relays introduce the devices");
  expect(asked).toHaveLength(3);
});

test("an activity of the table's own is played from a seat", async ({ page: dm, relay, newPhone }) => {
  await startSample(dm);
  await goToTab(dm, "Rules");
  await press(dm, /^House rules/, "Your own activities", "Add an activity");
  await field(dm, "Name").fill("Gather herbs");
  await field(dm, "A success").fill("gain 2 kit uses");
  await press(dm, "Save", "Done");
  await goToTab(dm, "Travel");
  const [link, pip] = [await invite(dm, relay.url), await newPhone()];
  await takeSeat(pip, link, "Pip");

  await press(pip, "Gather herbs");
  await expect(main(pip)).toContainText("success: gain 2 kit uses");
  await field(pip, "Pip: Gather herbs, total").fill("17");
  await expect(field(dm, "Pip: Gather herbs, total")).toHaveValue("17");
  await play(dm, 1);
  await expect(main(pip)).toContainText(/2 (healer’s )?kit uses|2 uses/);
});
