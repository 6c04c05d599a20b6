import { expect, test } from "../fixtures.mjs";
import { findingsOn, SCREENS } from "./screens.mjs";

test.use({ serviceWorkers: "block", contextOptions: { reducedMotion: "reduce" } });

/** Runs in the page: whether it or its panel scrolls sideways, and which control is off the screen. */
function sidewaysScrolls() {
  // WCAG lets what has rows and columns scroll within its own box.
  const TABLES = ".table, .rota";
  const panel = document.querySelector("dialog[open]");
  const front = panel ?? document.documentElement;
  const describe = (element) => `<${element.localName} class="${element.getAttribute("class") ?? ""}">`;
  const scrolls = (element) =>
    !element.matches(TABLES) &&
    element.scrollWidth > element.clientWidth + 1 &&
    (element === front || /auto|scroll/.test(getComputedStyle(element).overflowX));
  const sticksOut = (element) => element.getBoundingClientRect().right > document.documentElement.clientWidth + 1;
  const all = [front, ...front.querySelectorAll(":not(svg *)")];
  const culprits = all.filter((element) => sticksOut(element) && !sticksOut(element.parentElement));
  const controls = all.filter((element) => element.matches("a, button, input, select, textarea"));
  return [
    ...all
      .filter(scrolls)
      .map((element) => `${describe(element)} scrolls sideways ${[...new Set(culprits.map(describe))].join(" ")}`),
    ...controls.filter(sticksOut).map((element) => `${describe(element)} is off the screen`),
  ];
}

/** Runs in the page: the words that are broken over two lines. */
function brokenWords() {
  const texts = document.createTreeWalker(
    document.querySelector("dialog[open]") ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  const [range, broken] = [new Range(), []];
  while (texts.nextNode()) {
    // A link or a file is no word.
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/(?<=^|\s)[A-Za-z]{2,14}(?=$|[\s.,:])/g)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const isSeen = !texts.currentNode.parentElement.closest(".unseen, textarea");
      if (isSeen && new Set([...range.getClientRects()].map(({ top }) => top)).size > 1)
        broken.push(`“${word}” breaks`);
    }
  }
  return broken;
}

/** Looks at a usual phone with text twice the size, then at 320 px with the usual text. */
async function overflows(page) {
  const found = [];
  for (const [width, fontSize] of [
    [390, "200%"],
    [320, "100%"],
  ]) {
    await page.setViewportSize({ width, height: 844 });
    await page.evaluate((fontSize) => {
      document.documentElement.style.fontSize = fontSize;
      return new Promise(requestAnimationFrame);
    }, fontSize);
    const faults = [...(await page.evaluate(sidewaysScrolls)), ...(await page.evaluate(brokenWords))];
    found.push(...faults.map((fault) => `at ${width} px and ${fontSize}, ${fault}`));
  }
  return found;
}

// A phone's browser would zoom out to fit a page that is too wide, and so hide the fault.
test.use({ isMobile: false, contextOptions: { reducedMotion: "reduce" } });

for (const [name, visit] of Object.entries(SCREENS)) {
  test(`nothing scrolls sideways and no word breaks at 320 px or with 200% text on ${name}`, async ({ page }) => {
    expect(await findingsOn(page, visit, overflows)).toEqual([]);
  });
}
