// Walks through every screen and panel. The benchmark times each move, and the tests of access
// inspect what it leads to, so a new screen needs adding only here.

/**
 * @typedef {import("@playwright/test").Page} Page
 * @typedef {import("@playwright/test").Locator} Locator
 * @typedef {object} Move
 * @property {string} name
 * @property {boolean} showsSomethingNew false for typing, and for going back
 * @property {() => Promise<void>} make
 * @typedef {(move: Move) => Promise<void>} Watcher must make the move
 */

export class Visitor {
  /**
   * @param {Page} page
   * @param {Watcher} [watch]
   */
  constructor(page, watch = (move) => move.make()) {
    this.page = page;
    this.watch = watch;
    /** The open panel, or else the screen. */
    this.front = page.locator("dialog[open], body:not(:has(dialog[open]))");
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.front.getByRole("button", { name, exact: true }).first();
  }

  /** @param {string | RegExp} name */
  field(name) {
    return this.front.getByRole("textbox", { name, exact: true }).first();
  }

  /**
   * @param {string | RegExp | Locator} target a button's name, or any control
   * @param {{ name?: string, until?: Locator, isNew?: boolean }} [options] `until` is what the tap ends in
   */
  async tap(target, { name = String(target).replace(/^\/\^?|\$?\/$/g, ""), until, isNew = true } = {}) {
    const control = typeof target === "string" || target instanceof RegExp ? this.button(target) : target;
    const make = async () => {
      await control.click();
      await until?.waitFor();
    };
    await this.watch({ name, showsSomethingNew: isNew, make });
  }

  /**
   * @param {string | RegExp} label
   * @param {string} text
   */
  async type(label, text) {
    await this.field(label).selectText();
    for (const key of text) {
      await this.watch({
        name: `typing in ${label}`,
        showsSomethingNew: false,
        make: () => this.page.keyboard.type(key),
      });
    }
  }

  async close(panels = 1) {
    for (let closed = 0; closed < panels; closed++) await this.tap("Close", { isNew: false });
  }

  /**
   * Opens each panel and closes it again.
   * @param {...(string | RegExp)} buttons
   */
  async peek(...buttons) {
    for (const button of buttons) {
      await this.tap(button);
      await this.close();
    }
  }

  /** @param {string} name */
  async tab(name, isNew = true) {
    await this.page.waitForFunction(() => !history.state);
    await this.tap(this.page.getByRole("navigation").getByRole("link", { name }), { name: `${name} tab`, isNew });
  }

  async pressMain() {
    const main = this.front.locator("[type=submit]");
    await this.tap(main, { name: await main.innerText() });
  }

  async day() {
    return /Day (\d+)/.exec(await this.page.getByRole("banner").innerText())?.[1];
  }
}

/**
 * From the first screen, and back to it.
 * @param {Visitor} visitor
 */
export async function tourSetup(visitor) {
  await visitor.peek("About and credits", "Import");
  await visitor.tap("New journey");
  await visitor.tap("Set out", { name: "Set out, refused" });
  await visitor.type("Name 1", "Ada");
  await visitor.type("Distance (mi)", "40");
  await visitor.tap(/^Already on the road/);
  await visitor.peek("Details of member 1", "Details of stage 1", "Add an animal", "Other supplies");
  if (await visitor.button("Add a map").isVisible()) await visitor.peek("Add a map");
  await visitor.tap("Import characters");
  await visitor.field("Or paste it here").fill("Name,Survival,Stealth\nMaren,6,7");
  await visitor.tap("Read what is pasted", { until: visitor.button("Add to the party") });
  await visitor.tap("Add to the party");
  await visitor.tap(/^Middle-earth shifts/);
  await visitor.tap("Start again");
  await visitor.tap("Discard it", { isNew: false });
  await visitor.tap(visitor.page.getByRole("link", { name: "Wayfare" }), { name: "first screen" });
}

/**
 * The panels of the Travel tab, from the form of a leg.
 * @param {Visitor} visitor
 */
export async function tourLeg(visitor) {
  await visitor.tap(/^Slow/, { isNew: false });
  await visitor.tap(/^Normal/, { isNew: false });
  await visitor.tap(/^Length, light/);
  await visitor.tap(/^Length, light/, { isNew: false });
  await visitor.peek(/^Ruling on/, "Suggest jobs", "Travel on", "Interrupt");
  await visitor.tap("Forecast", {
    until: visitor.front
      .getByRole("img", { name: /^Day of arrival/ })
      .or(visitor.front.getByText(/^A forecast needs/))
      .first(),
  });
  await visitor.close();
  await visitor.tap("More");
  await visitor.tap(/^Time off the road/);
  await visitor.tap("More", { isNew: false });
  await visitor.tap(/^Travel a leg/, { isNew: false });
  await visitor.tap("Interrupt", { isNew: false });
  await visitor.tap(/^\d\d:\d\d/, { name: "an interruption" });
  await visitor.tap("Undo");
}

/**
 * Every step until the next morning, in either rule set.
 * @param {Visitor} visitor
 */
export async function tourDay(visitor) {
  const today = await visitor.day();
  while ((await visitor.day()) === today) {
    if (await visitor.field(/, total$/).isVisible()) await visitor.type(/, total$/, "15");
    const chores = visitor.page.getByRole("group", { name: "The night’s rota" }).getByRole("button").first();
    if (await chores.isVisible()) {
      await visitor.tap(chores, { name: "camp activities" });
      await visitor.close();
      await visitor.tap(/: watch from/, { isNew: false });
    }
    await visitor.pressMain();
  }
}

/**
 * From the form of a leg: writes a scene, and plays it. The last release has none.
 * @param {Visitor} visitor
 */
export async function tourScene(visitor) {
  await visitor.tap("More", { isNew: false });
  await visitor.tap(/^Pin an event/);
  if (!(await visitor.button("Add a title, a note or choices").isVisible())) return visitor.close();
  await visitor.type("What happens", "A ford");
  await visitor.tap("Add a title, a note or choices");
  await visitor.tap("Add a choice");
  await visitor.type("Choice 1", "Wade");
  await visitor.tap("Save", { isNew: false });
  while (!(await visitor.button("Another scene").isVisible())) await visitor.pressMain();
  await visitor.tap("Another scene");
  await visitor.peek("Change");
  while (!(await visitor.button("Travel on").isVisible())) await visitor.pressMain();
}

/** @param {Visitor} visitor */
export async function tourParty(visitor) {
  await visitor.tab("Party");
  await visitor.tap(/Exhaustion \d of/, { name: "a member" });
  await visitor.tap("Other modifiers");
  await visitor.tap(/^Level, hit dice/);
  await visitor.type("Name", "Ada");
  await visitor.tap("Save", { isNew: false });
  await visitor.peek("Add a member", /^Buy /, "Correct supplies", "Add a magic item");
  await visitor.tap("Add an effect");
  await visitor.peek(/^One of your own/);
}

/** @param {Visitor} visitor */
export async function tourRoute(visitor) {
  await visitor.tab("Route");
  await visitor.peek("Add a stage", "Adjust place and time", "Pin an event");
  // The last release, which is toured too, has none of these.
  if (await visitor.button(/^Calendar/).isVisible()) {
    await visitor.tap(/^Calendar/);
    await visitor.tap(/^Weeks, leap/);
    await visitor.tap("Save");
    await visitor.tap(/^Deadline/);
    await visitor.type("Arrive by", "400");
    await visitor.tap("Save", { isNew: false });
    await visitor.tap(/^Chase/);
    await visitor.tap("Save");
  }
  await visitor.tap("Encounter tables");
  await visitor.peek(/^(Wilds|Ready-made scenes)/);
  // The last release, which is toured too, has no preview.
  if (!(await visitor.button("Import a table").isVisible())) return;
  await visitor.tap("Import a table");
  await visitor.field("Or paste it here").fill("d6,Forest,Night\n1-3,Wolves,An owl\n4-6,A bear,Bats");
  await visitor.tap("Read what is pasted", { until: visitor.button("Add 2 tables") });
  await visitor.tap("What each column holds");
  await visitor.close();
}

/** @param {Visitor} visitor */
export async function tourJournal(visitor) {
  await visitor.tab("Journal");
  await visitor.tap("Add a note");
  await visitor.type("Note", "Rain");
  await visitor.tap("Save");
  await visitor.tap(/^\d+ rolls$/, { name: "the journal’s rolls" });
  // The last release, which is toured too, has no Mend.
  if (await visitor.button(/\d Mend /).isVisible()) {
    await visitor.tap(/\d Mend /);
    await visitor.type(/^New (total|die)/, "19");
    await visitor.tap("Mend");
  }
  await visitor.tap("The chronicle");
}

/** @param {Visitor} visitor */
export async function tourRules(visitor) {
  await visitor.tab("Rules");
  await visitor.tap("Terrain");
  await visitor.tap(/^House rules/);
  await visitor.tap(/^Speeds/);
  await visitor.tap("Terrains");
  await visitor.peek("Add a terrain", "Import");
  if (await visitor.button("Your own activities").isVisible()) {
    await visitor.tap("Your own activities");
    await visitor.peek("Add an activity");
  }
  await visitor.close();
}

/**
 * From a journey to the library.
 * @param {Visitor} visitor
 */
export async function tourSharing(visitor) {
  await visitor.tab("Travel", false);
  await visitor.tap("DM view", { name: "Player view" });
  await visitor.tap("Player view", { name: "DM view", isNew: false });
  await visitor.tap("Menu");
  await visitor.tap(/^Export/, { until: visitor.button("Download") });
  await visitor.close();
  await visitor.peek(/^Manage/);
  // It stops short of the code, which would call the usual relays. The last release has no seats.
  if (await visitor.button(/^Invite players/).isVisible()) {
    await visitor.tap(/^Invite players/);
    await visitor.tap("Connection");
    await visitor.close();
    await visitor.tap("Menu", { isNew: false });
  }
  await visitor.tap(/^Send to another device/);
  await visitor.tap(/^Players’ copy/);
  await visitor.close();
  await visitor.tap("Menu", { isNew: false });
  await visitor.tap(/^All journeys/);
}

/**
 * From the first screen: the hexcrawl sample, and its map's editor. The last release has none.
 * @param {Visitor} visitor
 */
export async function tourMap(visitor) {
  if (!(await visitor.button("Try a hexcrawl sample").isVisible())) return;
  await visitor.tap("Try a hexcrawl sample", { until: visitor.button("Zoom in") });
  await visitor.tap("Zoom in", { isNew: false });
  await visitor.tap("Further away");
  await visitor.type("Hex", "0506");
  await visitor.tap("Head there");
  await visitor.pressMain();
  await visitor.tab("Route");
  await visitor.tap("Edit the map");
  await visitor.type("Hex", "0802");
  for (const tool of ["Paint", "Grid", "Route"]) await visitor.tap(tool);
}
