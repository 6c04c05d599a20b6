import { resolve } from "node:path";

/** The top of the checkout. */
export const ROOT = resolve(import.meta.dirname, "../..");

/** The release build under test. */
export const DIST = resolve(ROOT, process.env.DIST || "dist");

/** A build of the last release, if one was made. */
export const RELEASED = process.env.RELEASED;
