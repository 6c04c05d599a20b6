// Looking into localStorage, and making it misbehave.

const SAVE_KEY = /^wayfare:[0-9a-f]+:(head|\d+-\d+)$/;

export const journeyId = (page) => new URL(page.url()).hash.split("/")[2];

/** The stored texts of the saves by key, or of one save. Forms and preferences are left out. */
export async function storedSaves(page, id = "") {
  const entries = await page.evaluate(() => Object.entries(localStorage));
  return Object.fromEntries(entries.filter(([key]) => SAVE_KEY.test(key) && key.startsWith(`wayfare:${id}`)));
}

export const store = (page, key, text) => page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);

/** Has another site on the same origin take all the room that is left. */
export function fillStorage(page) {
  return page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("neighbour", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: the next size is half of it.
      }
    }
  });
}

export const makeRoom = (page) => page.evaluate(() => localStorage.removeItem("neighbour"));

/** From the next load on, touching localStorage throws, until `unblockStorage`. */
export function blockStorage(page) {
  return page.addInitScript(() => {
    const real = localStorage;
    Object.defineProperty(window, "localStorage", {
      get() {
        if (window.isStorageAllowed) return real;
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
}

export const unblockStorage = (page) => page.evaluate(() => (window.isStorageAllowed = true));

/** Refuses this page's writes to the keys that match, until `acceptWrites`. */
export function refuseWrites(page, keys) {
  return page.evaluate((keys) => {
    window.realSetItem ??= Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
      if (keys.test(key)) throw new DOMException("No room", "QuotaExceededError");
      window.realSetItem.call(this, key, text);
    };
  }, keys);
}

export const acceptWrites = (page) => page.evaluate(() => void (Storage.prototype.setItem = window.realSetItem));
