// The `test` that every browser test imports. It fails on any console error, uncaught exception
// or outside request, in any tab.
import { test as base, expect } from "@playwright/test";

/** Collects what must never happen in a page. */
class Guard {
  #problems = [];
  #allowed = [];

  /** Watches another context, such as a second device. The test's own is watched already. */
  watch(context) {
    context.on("console", (message) => {
      if (message.type() === "error") this.#problems.push(`console: ${message.text()} (${message.location().url})`);
    });
    context.on("weberror", (event) => this.#problems.push(`uncaught: ${event.error()}`));
    context.on("page", (page) =>
      page.on("websocket", (socket) => {
        if (new URL(socket.url()).hostname !== "127.0.0.1") this.#problems.push(`outside socket: ${socket.url()}`);
      }),
    );
    context.on("request", (request) => {
      const { protocol, hostname } = new URL(request.url());
      const isLocal = hostname === "127.0.0.1" || protocol === "blob:" || protocol === "data:";
      if (!isLocal) this.#problems.push(`outside request: ${request.url()}`);
    });
  }

  /** Excuses the errors that match a pattern, for a test that provokes them. */
  allow(pattern) {
    this.#allowed.push(pattern);
  }

  get problems() {
    return this.#problems.filter((problem) => !this.#allowed.some((pattern) => pattern.test(problem)));
  }
}

export const test = base.extend({
  guard: [
    async ({ context }, use) => {
      const guard = new Guard();
      guard.watch(context);
      await use(guard);
      expect(guard.problems, "errors and outside requests").toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
