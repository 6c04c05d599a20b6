// The app as a table uses it. Controls are found by role and name.
import { startSample } from "../keep/app.mjs";
import { expect } from "./wording.mjs";

/** A pattern for these words, with or without the marks that isolate a user's own text. */
function literally(words) {
  const escaped = words.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return escaped.replace(/\b/g, "[\\u2068\\u2069]?");
}

function startingWith(words) {
  return new RegExp(`^${literally(words)}`);
}

function exactly(words) {
  return new RegExp(`^${literally(words)}$`);
}

/** A part of the page that holds controls: the screen, or the panel over it. */
class Area {
  constructor(root) {
    this.root = root;
    this.mainButton = root.locator("button[type=submit]");
  }

  button(name) {
    return this.root.getByRole("button", { name: exactly(name) });
  }

  /** A button whose name runs on into a line of detail. */
  row(title) {
    return this.root.getByRole("button", { name: startingWith(title) }).and(this.root.locator("button"));
  }

  field(name) {
    return this.root.getByRole("textbox", { name: exactly(name) });
  }

  select(name) {
    return this.root.getByRole("combobox", { name: exactly(name) });
  }

  checkbox(title) {
    return this.root.getByRole("checkbox", { name: startingWith(title) });
  }

  group(name) {
    return new Area(this.root.getByRole("group", { name: exactly(name) }));
  }

  heading(words) {
    return this.root.getByRole("heading", { name: startingWith(words) });
  }

  /** The words of a select's chosen option. */
  chosen(name) {
    return this.select(name).locator("option:checked");
  }

  async press(name) {
    await this.button(name).click();
  }

  async open(title) {
    await this.row(title).click();
  }

  async unfoldAll() {
    const folded = this.root.locator("button[aria-expanded=false]");
    while (await folded.count()) await folded.first().click();
  }

  /** Picks the option that starts with these words. */
  async choose(name, words) {
    const select = this.select(name);
    const option = select.locator("option", { hasText: startingWith(words) }).first();
    await select.selectOption(await option.getAttribute("value"));
  }

  /** Fills in controls by name: `true` or `false` for a checkbox, `[words]` for a select, else text. */
  async fill(values) {
    for (const [name, value] of Object.entries(values)) {
      if (typeof value === "boolean") await this.checkbox(name).setChecked(value);
      else if (Array.isArray(value)) await this.choose(name, value[0]);
      else await this.field(name).fill(String(value));
    }
  }

  /** Presses the main button, which must bear these words. */
  async submit(words) {
    await expect(this.mainButton).toHaveText(words);
    await this.mainButton.click();
  }
}

export class App extends Area {
  constructor(page) {
    super(page.getByRole("main"));
    this.page = page;
    this.header = page.getByRole("banner");
    this.panel = new Area(page.getByRole("dialog"));
    /** The step being played, without the columns that stand beside it on a laptop. */
    this.step = this.root.locator(".step");
  }

  async visit() {
    await this.page.goto("./");
  }

  async reload() {
    await this.page.reload();
    await expect(this.root).toBeVisible();
  }

  async startSample(name = "Try a sample journey") {
    await startSample(this.page, { sample: name });
    await expect(this.button("Interrupt")).toBeVisible();
  }

  /**
   * Fills in a new journey without setting out. A member is a name, or an object of the name and the
   * fields of their panel. A stage is the fields of its panel.
   */
  async draft({ ruleSet, party = ["Ada", "Bram"], stages = [{ "Distance (mi)": 100 }], details = {}, hasScenes } = {}) {
    await this.visit();
    await this.press("New journey");
    if (ruleSet) await this.open(ruleSet);
    for (const [index, member] of party.entries()) {
      const { Name = member, ...sheet } = typeof member === "string" ? {} : member;
      await this.field(`Name ${index + 1}`).fill(Name);
      if (typeof member === "string") continue;
      await this.press(`Details of member ${index + 1}`);
      await this.fillMember(sheet);
    }
    for (let count = 1; count < stages.length; count++) await this.press("Add a stage");
    for (const [index, stage] of stages.entries()) {
      await this.press(`Details of stage ${index + 1}`);
      await this.save(stage);
    }
    if (!hasScenes) {
      await this.open("No scenes");
      await this.fill({ "Rolled weather": false });
    }
    await this.fill(details);
  }

  async setOut(journey) {
    await this.draft(journey);
    await this.submit("Set out");
    await expect(this.button("Interrupt")).toBeVisible();
  }

  /** Fills in the open panel and saves it. */
  async save(values = {}) {
    await this.panel.fill(values);
    await this.panel.submit("Save");
    await expect(this.panel.root).toBeHidden();
  }

  /** Fills in the open panel of a member, with every fold open, and saves it. */
  async fillMember({ Kind, ...sheet }) {
    await expect(this.panel.field("Name")).toBeVisible();
    if (Kind) await this.panel.press(Kind);
    await this.panel.unfoldAll();
    await this.save(sheet);
  }

  async tab(name) {
    const link = this.page.getByRole("navigation").getByRole("link", { name });
    await link.click();
    await expect(link).toHaveAttribute("aria-current", "page");
  }

  /** Plays the leg or the shift on the form. */
  async travel() {
    await this.submit(/^Travel \d/);
  }

  /** Goes from a leg's result to the form of the midday break. */
  async takeABreak() {
    await this.button("Stop for the break").or(this.button("Midday break")).click();
  }

  /** Gives each named member a job for this leg. */
  async assign(jobs) {
    for (const [who, job] of Object.entries(jobs)) await this.choose(`${who}’s job`, job);
  }

  /** The box for a roll such as "Ada: Navigate", or "Pathfinding" where only one rolls it. */
  die(roll) {
    return this.root.getByRole("textbox", { name: new RegExp(`${literally(`${roll}, total`)}$`) });
  }

  /** Types the totals that the players call. */
  async call(totals) {
    for (const [roll, total] of Object.entries(totals)) await this.die(roll).fill(String(total));
  }

  /** Types one total into every box of the step. */
  async callAll(total) {
    await expect(this.mainButton).toBeVisible();
    const boxes = this.step.getByRole("textbox", { name: /, total$/ });
    for (let index = 0; index < (await boxes.count()); index++) await boxes.nth(index).fill(String(total));
  }

  /** Plays on by the main button, with that total for every roll, until the button bears these words. */
  async playUntil(words, total = 15) {
    for (let taps = 0; taps < 40; taps++) {
      if ((await this.mainButton.innerText()) === words) return;
      await this.callAll(total);
      await this.mainButton.click();
    }
    throw new Error(`The main button never came to "${words}"`);
  }

  /** Presses nothing but the main button until `isDone`, and counts the taps. */
  async tapUntil(isDone, most) {
    for (let taps = 0; taps <= most; taps++) {
      if (await isDone()) return taps;
      await this.mainButton.click();
    }
    throw new Error(`Not there after ${most} taps`);
  }

  /** Takes another kind of step than the one offered. */
  async more(title) {
    await this.press("More");
    await this.panel.open(title);
  }

  async pace(name) {
    await this.group("Pace").open(name);
  }

  /** Stops what comes next, or what has just passed, at that hour. */
  async interrupt(hour, { stretch = "In what comes next", watch = 10 } = {}) {
    await this.press("Interrupt");
    await this.panel.group(stretch).press(hour);
    await expect(this.panel.root).toBeHidden();
    await this.rollTheWatch(watch);
  }

  /** Calls that total for whoever keeps watch, if anyone does. */
  async rollTheWatch(total) {
    if ((await this.mainButton.innerText()) !== "Roll the watch") return;
    await this.callAll(total);
    await this.mainButton.click();
  }

  /** Fills in one member's evening on the form of a camp. */
  async evening(who, values) {
    await this.group("The night’s rota").row(who).first().click();
    await this.panel.fill(values);
    await this.panel.submit("Done");
  }

  /** Empties the evening of each of these members. */
  async clearEvenings(...names) {
    for (const who of names) await this.evening(who, { "Hour 1": ["Nothing"], "Hour 2": ["Nothing"] });
  }

  /** A cell of the night's rota. */
  watch(who, hour) {
    return this.button(`${who}: watch from ${hour}`);
  }

  /** Gives each watch, by its hour, to the member named, and takes every other watch away. */
  async setWatches(watches) {
    const kept = this.group("The night’s rota").root.getByRole("button", { pressed: true });
    while (await kept.count()) await kept.first().click();
    for (const [hour, who] of Object.entries(watches)) await this.watch(who, hour).click();
  }

  /** Plays up to the form of the first camp, with that total for every roll. */
  async reachCamp(total = 15) {
    await this.playUntil("Sleep until dawn", total);
  }

  /** Sleeps, and shows the night in the journal with all its rolls. */
  async sleepAndLookBack() {
    await this.submit("Sleep until dawn");
    await this.tab("Journal");
    await this.unfoldAll();
  }

  async houseRules(values) {
    await this.tab("Rules");
    await this.open("House rules");
    await this.panel.fill(values);
    await this.panel.submit("Done");
    await this.tab("Travel");
  }

  async menu() {
    await this.header.getByRole("button", { name: "Menu" }).click();
  }

  /** Leaves "DM view" or "Player view" for the other. */
  async leaveView(name) {
    await this.header.getByRole("button", { name }).click();
  }
}
