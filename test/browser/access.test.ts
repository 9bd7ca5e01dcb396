import { describe, test } from "vitest";
import { check } from "./axe.js";
import { modal, open, panel, questions, reopen, tableAfter } from "./scenes.js";
import { button, card, press, useBrowser } from "./support.js";

const visit = useBrowser();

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
