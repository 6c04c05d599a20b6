// Starts a relay on loopback, and seats players through it. Nothing here may use the app's usual servers.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

/** @typedef {import("@playwright/test").Page} Page */

export async function startRelay() {
  const python = process.env.RELAY_PYTHON;
  if (!python) throw new Error("No relay is installed. Run this through scripts/test or scripts/bench.");
  const relay = spawn(python, [join(import.meta.dirname, "relay.py")], { stdio: ["pipe", "pipe", "inherit"] });
  const [line] = await once(relay.stdout, "data");
  return { url: String(line).trim(), stop: () => relay.kill() };
}

/**
 * From an open journey, invites players through that relay alone, and returns the link.
 * @param {Page} page
 * @param {string} relay
 */
export async function invite(page, relay) {
  const panel = page.getByRole("dialog");
  await page.getByRole("button", { name: "Menu" }).click();
  await panel.getByRole("button", { name: /^Invite players/ }).click();
  await panel.getByRole("button", { name: "Connection" }).click();
  await panel.getByRole("textbox", { name: "Relays" }).fill(relay);
  await panel.getByRole("textbox", { name: "STUN and TURN servers" }).fill("");
  await panel.getByRole("button", { name: "Show the code" }).click();
  await panel.getByRole("button", { name: "Show the link" }).click();
  const link = await panel.locator(".link-text").innerText();
  await panel.getByRole("button", { name: "Done" }).click();
  return link;
}

/**
 * @param {Page} page
 * @param {string} link
 * @param {string} name the member to hold
 */
export async function takeSeat(page, link, name) {
  await page.goto(link);
  await page.getByRole("button", { name: "Take a seat" }).click();
  await page.getByRole("main").getByRole("button", { name, exact: true }).click({ timeout: 30_000 });
  await page.getByRole("banner").getByRole("button", { name }).waitFor();
}
