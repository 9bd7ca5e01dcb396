import { expect, test } from "vitest";
import { kept, modal, open, owns, panel, tableAfter } from "./scenes.js";
import { button, card, dialog, expectCash, press, useBrowser } from "./support.js";

const visit = useBrowser();
const control = (page, name) => page.getByRole("link", { name, exact: true }).or(button(page, name));

async function staged(table, options) {
  const page = await visit(options);
  await open(page, table);
  return page;
}

/** The lines that are shown, or told to a screen reader, and match. */
async function linesWith(part, pattern) {
  const text = `${await part.innerText()}\n${await part.ariaSnapshot()}`.replaceAll("\u00ad", "");
  return text.split("\n").filter((line) => pattern.test(line));
}

async function placeCard(page, name) {
  await button(page, new RegExp(`^${name}`)).click();
  return dialog(page, name).innerText();
}

test.each(["pt-BR", "it"])("in %s, the board's Go, Jail, taxes and card places are not in English", async (locale) => {
  const page = await staged(tableAfter({}), { locale });
  expect(await page.locator(".tile").count()).toBe(40);
  const english = /\b(Go|Jail|Visiting|Tax|Chance|Community|Chest)\b/i;
  expect(await linesWith(page.getByRole("toolbar"), english)).toEqual([]);
});

test.each([
  ["en-GB", "House rules", "Starting cash", /startingCash/],
  ["pt-BR", "Regras da casa", "Dinheiro inicial", /startingCash|\b(must|whole|number|least|from|not)\b/i],
  ["it", "Regole della casa", "Denaro iniziale", /startingCash|\b(must|whole|number|least|from|not)\b/i],
])("in %s, a bad house rule is explained at its field, in plain words", async (locale, rules, label, foreign) => {
  const page = await visit({ locale });
  await page.getByText(rules, { exact: true }).click();
  const field = page.getByLabel(label);
  await field.fill("-1");
  await field.blur();
  expect.soft(await linesWith(page.locator("main"), /startingCash/)).toEqual([]);
  expect.soft(await field.getAttribute("aria-invalid")).toBe("true");
  const error = await field.evaluate((input) =>
    (input.getAttribute("aria-describedby") ?? "")
      .split(" ")
      .map((id) => document.getElementById(id)?.innerText ?? "")
      .join(" "),
  );
  expect(error).toMatch(/\p{L}/u);
  expect(error).not.toMatch(foreign);
});

test("a prisoner is not just visiting, and the question says that they are in jail", async () => {
  const page = await staged(tableAfter({}, { type: "putInJail", seat: 0 }));
  expect.soft(await card(page, "Ana").textContent()).not.toMatch(/Just Visiting/i);
  expect(await panel(page).innerText()).toMatch(/jail/i);
});

test("a finished game is not offered to be continued, even after a reload", async () => {
  const page = await staged(tableAfter({}, { type: "resign", player: 1 }));
  async function offers() {
    await button(page, "Start the game").waitFor();
    return control(page, "Continue your game").count();
  }
  await page.goBack();
  expect(await offers(), "before the reload").toBe(0);
  await page.reload();
  expect(await offers(), "after the reload").toBe(0);
});

/** Sets up a short game of Ana and Bia with $900 each, and ends it. */
async function finished() {
  const page = await visit();
  await page.getByRole("radio", { name: /^Short/ }).check();
  await page.getByText("House rules", { exact: true }).click();
  await page.getByLabel("Starting cash").fill("900");
  await page.getByLabel("Name of player 1").fill("Ana");
  await page.getByLabel("Name of player 2").fill("Bia");
  await page.getByLabel("Who plays seat 2").selectOption("");
  await press(page, "Start the game");
  await press(page, "Menu");
  await press(page, "Resign");
  await button(dialog(page, "Resign"), "Resign").click();
  await dialog(page, /wins/).waitFor();
  return page;
}

test("the start page remembers the names and rules of the last game", async () => {
  const page = await finished();
  await control(page, "New game").click();
  expect({
    names: [
      await page.getByLabel("Name of player 1").inputValue(),
      await page.getByLabel("Name of player 2").inputValue(),
    ],
    second: await page.getByLabel("Who plays seat 2").inputValue(),
    short: await page.getByRole("radio", { name: /^Short/ }).isChecked(),
    cash: await page.getByLabel("Starting cash").inputValue(),
  }).toEqual({ names: ["Ana", "Bia"], second: "", short: true, cash: "900" });
});

test("the end shows a chart of each player's worth", async () => {
  const page = await finished();
  await expect.poll(() => page.getByRole("img", { name: /worth/i }).count()).toBeGreaterThan(0);
});

test("a rematch is a new game of the same people and rules", async () => {
  const page = await finished();
  const { rules } = (await kept(page)).getSnapshot().view;
  await press(page, "Rematch");
  await button(page, "Roll the dice").waitFor();
  const { view, bots } = (await kept(page)).getSnapshot();
  expect(view.players.map(({ name }) => name).toSorted()).toEqual(["Ana", "Bia"]);
  expect(view.players.map(({ out }) => Boolean(out))).toEqual([false, false]);
  expect(bots).toEqual([null, null]);
  expect(view.rules).toEqual(rules);
});

test("the short game, with a hotel after three houses, lists no rent for four", async () => {
  const text = await placeCard(await staged(tableAfter({ game: "short" })), "Boardwalk");
  expect(text).toContain("$1400");
  expect(text).not.toMatch(/4 houses|\$1700/);
});

test("the card of Income Tax gives both the sum and the 10%", async () => {
  const text = await placeCard(await staged(tableAfter({})), "Income Tax");
  expect(text).toContain("$200");
  expect(text).toContain("10%");
});

test("the Italian rules, which have no mortgages, never speak of one", async () => {
  const page = await staged(tableAfter({ game: "italian" }, owns(0, 1, 3)));
  const mentions = await linesWith(page.locator("body"), /mortgag/i);
  for (const opener of [/^Vicolo Corto/, /^Build( and mortgage)?$/, "Menu"]) {
    await press(page, opener);
    mentions.push(...(await linesWith(modal(page), /mortgag/i)));
    await press(page, "Close");
  }
  expect(mentions).toEqual([]);
});

test("the trade form shows the fee on a mortgaged deed before the offer is made", async () => {
  const page = await staged(tableAfter({}, { type: "setDeeds", deeds: [{ place: 39, owner: 1, mortgaged: true }] }));
  await press(page, "Trade");
  await page.getByRole("checkbox", { name: "Boardwalk" }).check();
  await expect.poll(() => modal(page).innerText()).toMatch(/\$20\b/);
  await press(page, "Make the offer");
  await press(page, /^Accept/);
  await press(page, /^Keep/);
  await expectCash(page, "Ana", "$1480");
});
