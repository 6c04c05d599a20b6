import { expect } from "../fixtures.mjs";
import { test } from "./devices.mjs";

test("the security policy names no outside source but the sockets of relays", async ({ page }) => {
  await page.goto("./");
  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute("content");

  const sources = policy.split(";").flatMap((directive) => directive.trim().split(" ").slice(1));
  const own = /^('none'|'self'|'wasm-unsafe-eval'|'sha\d+-.+'|data:|blob:|'unsafe-inline')$/;
  expect(sources.filter((source) => !own.test(source))).toEqual(["wss:", "ws://127.0.0.1:*", "ws://localhost:*"]);
  expect(policy).not.toMatch(/script-src[^;]*('unsafe-inline'|data:|blob:)/);
});

test("the browser refuses inline code, and anything from another origin", async ({ page, site, guard }) => {
  guard.allow(/Content Security Policy/);
  await page.goto("./");

  await page.evaluate((elsewhere) => {
    window.refused = new Set();
    addEventListener("securitypolicyviolation", (event) => window.refused.add(event.effectiveDirective));
    const add = (tag, properties) => document.body.append(Object.assign(document.createElement(tag), properties));
    add("script", { textContent: "window.hasRun = true" });
    add("img", { src: `${elsewhere}assets/icons/icon.svg` });
    fetch(elsewhere).catch(() => {});
  }, site.url);

  await expect
    .poll(() => page.evaluate(() => [...window.refused].sort()))
    .toEqual(["connect-src", "img-src", "script-src-elem"]);
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
});
