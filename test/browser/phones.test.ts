import { expect, test } from "vitest";
import { UserInterfaceConnector } from "../../src/table/index.js";
import { open, panel, questions, reopen, tableAfter } from "./scenes.js";
import { button, card, PHONE, press, useBrowser } from "./support.js";

const visit = useBrowser();
const SCREENS = [
  { width: 390, height: 720 },
  { width: 375, height: 560 },
  { width: 844, height: 390 },
];

/** Runs in the page: why an element, with all of its text, is not wholly in sight, or `null` if it is. */
function whyUnseen(element, { width, height }) {
  const SLACK = 2;
  const lineOf = (node) => (node ? [node, ...lineOf(node.parentElement)] : []);
  const isWithin = (box, { left, top, right, bottom }) =>
    box.left >= left - SLACK && box.top >= top - SLACK && box.right <= right + SLACK && box.bottom <= bottom + SLACK;
  const isSpeck = (node) => node.checkVisibility() && node.getBoundingClientRect().width <= 1;
  const isShown = (node) =>
    node.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !lineOf(node).some(isSpeck);
  const nameOf = (node) => [node.localName, ...node.classList].join(".");

  function faultOf(box, holder) {
    if (!isWithin(box, { left: 0, top: 0, right: width, bottom: height })) return "is off the screen";
    for (const node of lineOf(holder).slice(0, -2)) {
      const { overflow, position } = getComputedStyle(node);
      if (overflow !== "visible" && !isWithin(box, node.getBoundingClientRect())) return `is cut by ${nameOf(node)}`;
      if (position === "fixed") break;
    }
    for (const share of [0.25, 0.5, 0.75]) {
      const top = document.elementFromPoint(box.left + box.width * share, box.top + box.height * share);
      if (top && !element.contains(top) && !top.contains(element)) return `is covered by ${nameOf(top)}`;
    }
    return null;
  }

  if (!isShown(element)) return "is not shown";
  const boxes = [[element.getBoundingClientRect(), element]];
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement } = texts.currentNode;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    if (isShown(parentElement)) for (const box of range.getClientRects()) boxes.push([box, parentElement]);
  }
  if (boxes.length === 1) return "has no text";
  // What takes no presses would otherwise be missed by `elementFromPoint`.
  const { pointerEvents } = element.style;
  element.style.pointerEvents = "auto";
  const fault = boxes.map(([box, holder]) => faultOf(box, holder)).find(Boolean);
  element.style.pointerEvents = pointerEvents;
  return fault ?? null;
}

/** The captions of the buttons that answer Ana's question. */
function answersAt(table, language) {
  const { view } = table.getSnapshot();
  const ui = new UserInterfaceConnector(view);
  const { options, form } = ui.prompt(view.players.length - 1, language);
  const sends = form ? [form.type === "sum" ? ui.fill(form, form.least, language) : form] : [];
  return [...options.filter(({ business }) => !business), ...sends].map(({ label }) => label);
}

async function partsOf(page, table, language) {
  const answers = answersAt(table, language).map((label) => [`"${label}"`, button(panel(page), label)]);
  const waysOn = answers.length > 0 ? [] : await panel(page).locator("a, button").all();
  expect(answers.length + waysOn.length).toBeGreaterThan(0);
  return [
    ["the question", panel(page).locator("h2").first()],
    ...answers,
    ...waysOn.map((control, index) => [`button ${index + 1}`, control]),
    ["the cash", card(page, "Ana").locator(".cash")],
    ["the newest message", page.locator(".latest, .latest p").last()],
  ];
}

async function resize(page, screen) {
  await page.setViewportSize(screen);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

test.each([
  [2, "en"],
  [8, "en"],
  [2, "pt-BR"],
  [8, "pt-BR"],
])("with %i players, in %s, each question is answered on a phone without scrolling", async (count, language) => {
  const page = await visit({ ...PHONE, locale: language });
  const faults = [];
  for (const [question, table] of Object.entries(questions("official", count))) {
    await reopen(page, table);
    for (const screen of SCREENS) {
      await resize(page, screen);
      const note = (fault) => faults.push(`${screen.width}×${screen.height}, ${question}: ${fault}`);
      const root = await page.locator("html").evaluate(({ scrollWidth, scrollTop }) => ({ scrollWidth, scrollTop }));
      if (root.scrollWidth > screen.width) note(`the page is ${root.scrollWidth} px wide`);
      if (root.scrollTop > 0) note("the page has scrolled");
      for (const [name, part] of await partsOf(page, table, language)) {
        const fault = await part.evaluate(whyUnseen, screen);
        if (fault) note(`${name} ${fault}`);
      }
    }
  }
  expect(faults).toEqual([]);
});

/** Runs in the page: the size of a name's letters on the screen, however the board is scaled or turned. */
function letterSizes(names) {
  return names.map((name) => {
    const tile = name.closest(".tile");
    const { width, height } = tile.getBoundingClientRect();
    const scale = Math.sqrt((width * height) / (tile.offsetWidth * tile.offsetHeight));
    return name.checkVisibility() ? Math.round(parseFloat(getComputedStyle(name).fontSize) * scale * 4) / 4 : 0;
  });
}

test.each(SCREENS)("at $width×$height, Zoom in makes every place's name at least 11 px", async (viewport) => {
  const page = await visit({ ...PHONE, viewport });
  await open(page, tableAfter({}));
  await press(page, "Zoom in");
  await button(page, "Zoom out").waitFor();
  const names = page.locator(".tile .name");
  expect(await names.count()).toBe(40);
  await expect.poll(async () => Math.min(...(await names.evaluateAll(letterSizes)))).toBeGreaterThanOrEqual(11);
  expect(await page.locator("html").evaluate((root) => root.scrollWidth)).toBe(viewport.width);
});
