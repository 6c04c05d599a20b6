// Writes the Content-Security-Policy into the page, because GitHub Pages sends no custom headers.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { integrity } from "./files.mjs";

/** @param {string} site a built site whose inline scripts will not change again */
export function writePolicy(site) {
  const index = join(site, "index.html");
  const html = readFileSync(index, "utf8");
  const hashes = [...html.matchAll(/<script[^>]*>(.+?)<\/script>/gs)].map(([, code]) => `'${integrity(code)}'`);
  const policy = [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${hashes.join(" ")}`,
    "style-src 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self'",
    // Seats meet through relays, and a policy cannot be loosened later.
    "connect-src 'self' wss: ws://127.0.0.1:* ws://localhost:*",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

  // A policy covers only what follows it, so it goes at the very top.
  const charset = /<meta charset[^>]*>/;
  if (!charset.test(html)) throw new Error("index.html has no <meta charset> to put the policy after.");
  writeFileSync(index, html.replace(charset, `$&\n<meta http-equiv="Content-Security-Policy" content="${policy}">`));
}
