import { randomBytes } from "node:crypto";
import { deflateSync, inflateSync } from "node:zlib";
import { expect } from "../fixtures.mjs";
import {
  addNote,
  button,
  clipboard,
  closePanels,
  download,
  exportJourney,
  field,
  goHome,
  goToTab,
  importFile,
  journal,
  panel,
  play,
  press,
  SAMPLE,
  shelved,
  startSample,
} from "./app.mjs";
import { test } from "./devices.mjs";
import { storedSaves } from "./storage.mjs";

const SEND = /^Send to another device/;

async function copyLink(page, copy = /^The DM’s copy/) {
  await press(page, "Menu", SEND, copy, "Copy the link");
  await expect(panel(page).getByRole("status")).toHaveText("Copied.");
  await closePanels(page);
  return clipboard(page);
}

/** A link's start, up to the dot after its format version, and its packed journey. */
const split = (link) => [link.slice(0, link.lastIndexOf(".") + 1), link.slice(link.lastIndexOf(".") + 1)];

test("a link asks before adding, and overwrites nothing", async ({ page, otherDevice }) => {
  await startSample(page);
  await play(page, 1);
  const link = await copyLink(page);
  await startSample(otherDevice);
  const own = await storedSaves(otherDevice);

  await otherDevice.goto(link);
  await expect(panel(otherDevice)).toHaveAccessibleName("Add to this device?");
  expect(await storedSaves(otherDevice)).toEqual(own);
  await press(otherDevice, "Add");

  expect(await journal(otherDevice)).toBe(await journal(page));
  await goHome(otherDevice);
  await expect(shelved(otherDevice, SAMPLE)).toHaveCount(2);
  expect(await storedSaves(otherDevice)).toMatchObject(own);
});

test("the players' copy holds no secret, as a link or as a file", async ({ page, otherDevice }) => {
  const secrets = ["The guide is a spy", "An ambush at the ford"];
  await startSample(page);
  await play(page, 1);
  await addNote(page, "We sang all morning");
  await addNote(page, secrets[0], { secret: true });
  await goToTab(page, "Route");
  await press(page, "Pin an event");
  await field(page, "What happens").fill(secrets[1]);
  await press(page, "Save");
  const whole = (await exportJourney(page)).text;
  const link = await copyLink(page, /^Players’ copy/);
  await press(page, "Menu", SEND, /^Players’ copy/, "As a file");
  const file = await download(page, button(page, "Download"));

  await otherDevice.goto(link);
  await press(otherDevice, "Add");
  await expect(otherDevice.getByRole("banner")).toContainText("Player view");
  await press(otherDevice, "Menu", SEND, "As a file");
  const received = (await download(otherDevice, button(otherDevice, "Download"))).text;

  for (const text of [inflateSync(Buffer.from(split(link)[1], "base64url")).toString(), file.text, received]) {
    expect(text).toContain("We sang all morning");
    for (const secret of secrets) expect(text).not.toContain(secret);
  }
  for (const secret of [...secrets, '"Rare"', /"seed":\d+/.exec(whole)[0]]) {
    expect(whole).toContain(secret);
    expect(received).not.toContain(secret);
  }
});

test("a link that is cut, changed, newer or expands too far says so, and adds nothing", async ({
  page,
  otherDevice,
}) => {
  await startSample(page);
  const [start, packed] = split(await copyLink(page));

  for (const [link, cause] of [
    [start + packed.slice(0, -20), "cut short or changed"],
    [start + deflateSync(Buffer.alloc(10 << 20)).toString("base64url"), "holds more than a link may"],
    [start + packed.slice(0, 99) + (packed[99] === "A" ? "B" : "A") + packed.slice(100), "cut short or changed"],
    [start.replace(/\d+\.$/, "99.") + packed, "newer Wayfare"],
    [start + "A".repeat(20_000), "holds more than a link may"],
    [start, "cut short or changed"],
  ]) {
    await otherDevice.goto(link);
    await expect(panel(otherDevice)).toContainText(cause);
  }
  expect(await storedSaves(otherDevice)).toEqual({});
});

test("a journey too long for a link is offered as a file", async ({ page, otherDevice }) => {
  await startSample(page);
  for (let note = 0; note < 8; note++) await addNote(page, randomBytes(1500).toString("base64"));
  await press(page, "Menu", SEND);
  await expect(panel(page)).toContainText("too long for a link");
  await press(page, "As a file");

  await otherDevice.goto("./");
  await importFile(otherDevice, await download(page, button(page, "Download")));
  await expect(otherDevice).toHaveTitle(`${SAMPLE} · Wayfare`);
});
