// Assertions on what a part of the page says.
import { expect as base } from "../fixtures.mjs";

/** Text as it is read: on one line, and without the marks that only steer its layout. */
export function asRead(text) {
  return text
    .replace(/[\u2066-\u2069\u200b]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

export async function read(locator) {
  return asRead(await locator.innerText());
}

export const expect = base.extend({
  /** Waits until the locator says every one of the phrases, or with `not`, none of them. */
  async toSay(locator, ...phrases) {
    let text = "";
    const isSaid = (phrase) => (typeof phrase === "string" ? text.includes(phrase) : phrase.test(text));
    const wrong = () => phrases.filter((phrase) => isSaid(phrase) === this.isNot);
    const look = async () => {
      text = await read(locator);
      return wrong();
    };
    const holds = await base
      .poll(look, { timeout: this.timeout })
      .toEqual([])
      .then(
        () => true,
        () => false,
      );
    return {
      pass: holds !== this.isNot,
      message: () => `${this.isNot ? "Should not say" : "Should say"}: ${wrong().join(" | ")}\nSays: ${text}`,
    };
  },
});
