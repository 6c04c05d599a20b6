// A loopback static server that behaves like GitHub Pages: a sub-path, gzip, ten minutes of
// caching and no fallback page.
//   node scripts/lib/serve.mjs [folder] [--port 8080] [--base /wayfare/]
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";
import { parseArgs, promisify } from "node:util";
import { gzip } from "node:zlib";
import { fingerprint } from "./files.mjs";

const HOST = "127.0.0.1";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};
const ALREADY_COMPRESSED = [".png", ".woff2"];
/** @type {Map<string, Buffer>} gzipped files, by their tags */
const packed = new Map();

/**
 * @typedef {object} Site
 * @property {string} url the address of the folder, with its closing slash
 * @property {(folder: string) => void} swap serves another folder from now on, as a deployment would
 * @property {() => Promise<void>} close stops at once, open connections too
 */

/**
 * Serves a folder until closed.
 * @param {string} folder
 * @param {{ port?: number, base?: string }} [options] by default a free port and `/wayfare/`
 * @returns {Promise<Site>}
 */
export async function serve(folder, { port = 0, base = "/wayfare/" } = {}) {
  const prefix = `/${base}/`.replace(/\/+/g, "/");
  let root = resolve(folder);

  const server = createServer((request, response) => {
    answer(root, prefix, request, response).catch(() => {
      response.writeHead(404, { "Content-Type": TYPES[".txt"] }).end("Not found\n");
    });
  });
  await once(server.listen(port, HOST), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());

  return {
    url: `http://${HOST}:${address.port}${prefix}`,
    swap(next) {
      root = resolve(next);
    },
    async close() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/**
 * Answers one request, or rejects if it names no file of the site.
 * @param {string} root
 * @param {string} prefix
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 */
async function answer(root, prefix, request, response) {
  const path = decodeURIComponent(new URL(request.url ?? "/", `http://${HOST}`).pathname);
  if (`${path}/` === prefix) {
    response.writeHead(301, { Location: prefix }).end();
    return;
  }
  const file = join(root, path.slice(prefix.length), path.endsWith("/") ? "index.html" : "");
  if (!path.startsWith(prefix) || !file.startsWith(root + sep)) throw new Error("outside the site");

  const content = await readFile(file);
  const headers = {
    "Cache-Control": "max-age=600",
    "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
    ETag: `W/"${fingerprint(content)}"`,
    Vary: "Accept-Encoding",
  };
  const takesGzip = request.headers["accept-encoding"]?.includes("gzip");
  if (request.headers["if-none-match"] === headers.ETag) {
    response.writeHead(304, headers).end();
  } else if (takesGzip && !ALREADY_COMPRESSED.includes(extname(file))) {
    if (!packed.has(headers.ETag)) packed.set(headers.ETag, await promisify(gzip)(content));
    response.writeHead(200, { ...headers, "Content-Encoding": "gzip" }).end(packed.get(headers.ETag));
  } else {
    response.writeHead(200, headers).end(content);
  }
}

if (import.meta.main) {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { port: { type: "string", default: "8080" }, base: { type: "string", default: "/" } },
  });
  try {
    const site = await serve(positionals[0] ?? "dist", { port: Number(values.port), base: values.base });
    console.log(`\nWayfare is at ${site.url} (Ctrl+C stops it)`);
  } catch (error) {
    console.error(`error: cannot serve on port ${values.port}; choose another (${error})`);
    process.exitCode = 1;
  }
}
