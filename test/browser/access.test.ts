import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { modal, open, panel, questions, reopen, settled, tableAfter } from "./scenes.js";
import { button, card, PHONE, press, useBrowser } from "./support.js";

const visit = useBrowser();
const DESKTOP = { width: 1280, height: 800 };
const SCREENS = { phone: PHONE.viewport, desktop: DESKTOP };
/** Only colours differ in the dark. */
const SCHEMES = { dark: { runOnly: ["color-contrast", "link-in-text-block"] }, light: {} };

/** Runs in the page. */
async function seriousFaults(options) {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const { violations } = await window.axe.run({ ...options, preload: false, resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id} at ${nodes.map(({ target }) => target).join("; ")}`);
}

/** Checks what the page shows, at both sizes and in both schemes. It is left as a light desktop. */
async function check(page, name) {
  await settled(page);
  // The page's policy forbids a script element with text of its own.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const [screen, viewport] of Object.entries(SCREENS)) {
    await page.setViewportSize(viewport);
    for (const [colorScheme, options] of Object.entries(SCHEMES)) {
      await page.emulateMedia({ colorScheme });
      expect.soft(await page.evaluate(seriousFaults, options), `${name}, ${screen}, ${colorScheme}`).toEqual([]);
    }
  }
}

async function checkDialog(page, name, opener) {
  await opener.click();
  await modal(page).waitFor();
  await check(page, name);
  await press(page, "Close");
}

test("axe finds nothing serious on the start page, in a lobby, in a room's game or where a room is missing", async () => {
  const page = await visit();
  const start = page.url();
  await page.getByText("House rules", { exact: true }).click();
  await check(page, "start page");
  await page.getByLabel("Starting cash").fill("-1");
  await check(page, "bad house rule");
  await page.getByLabel("Starting cash").fill("1500");

  await page.getByLabel("Your name").fill("Ana");
  await press(page, "Create a room");
  await press(page, "Add a computer");
  await button(page, /^Remove /).waitFor();
  await check(page, "lobby");
  await press(page, "Start the game");
  await button(page, "Roll the dice").waitFor();
  await check(page, "room's game");
  await checkDialog(page, "room's menu", button(page, "Menu"));

  await page.goto(`${start}ABCDEFGH`);
  await page.getByRole("alert").waitFor();
  await check(page, "missing room");
});

test("axe finds nothing serious in the question before a game is replaced", async () => {
  const page = await visit();
  await open(page, tableAfter({}));
  await page.goBack();
  await press(page, "Start the game");
  await modal(page).waitFor();
  await check(page, "replace");
});

describe.each(["official", "mega"])("in %s, axe finds nothing serious", (game) => {
  test("at any question, or at the end", async () => {
    const page = await visit();
    for (const [name, table] of Object.entries(questions(game, 3))) {
      await reopen(page, table);
      await panel(page).waitFor();
      await check(page, name);
    }
  });

  test("in the dialogs of a place, of building, of a trade and of the menu", async () => {
    const page = await visit();
    await open(page, questions(game, 3).roll);
    await checkDialog(page, "place", button(page, /^Boardwalk/));
    await checkDialog(page, "manage", button(page, "Build and mortgage"));
    await checkDialog(page, "trade", button(page, "Trade"));
    await checkDialog(page, "menu", button(page, "Menu"));
  });

  test("in the dialog of a player", async () => {
    const page = await visit();
    await open(page, questions(game, 3).roll);
    await checkDialog(page, "player", card(page, "Ana"));
  });
});
