import { expect } from "vitest";
import { createTable, loadTable } from "../../src/table/index.js";
import { gameFor } from "../../src/variants/index.js";
import { upload } from "./support.js";

const OPEN = /^(Open a saved game|Abrir um jogo salvo|Apri una partita salvata)$/;
const OTHERS = ["Bia", "Caio", "Dora", "Eduardo", "Fernanda", "Guilherme", "Heloísa"];

export const panel = (page) => page.locator(".prompt-panel");
export const modal = (page) => page.locator("dialog:modal");
export const owns = (owner, ...places) => ({ type: "setDeeds", deeds: places.map((place) => ({ place, owner })) });

/** Waits until the page takes presses again. */
export const settled = (page) => expect.poll(() => page.locator(".settling").count()).toBe(0);

function play(table, ...actions) {
  for (const action of actions) expect(table.act(action), action.type).toBeUndefined();
  return table;
}

/** An official game of Ana and Bia, unless told otherwise, after these actions. Its bots have not moved. */
export function tableAfter({ bots = [], game = "official", ...setup }, ...actions) {
  const start = { players: [{ name: "Ana" }, { name: "Bia" }], rules: gameFor(game).rules, ...setup };
  return play(createTable(start, { bots, pace: "stepped" }), ...actions);
}

/** Opens a table, with its past, from the start page in any language. */
export async function open(page, table) {
  await upload(page, OPEN, "game.json", table.save());
  await page.getByRole("toolbar").waitFor();
}

/** Opens a table in place of whatever the page shows and keeps. */
export async function reopen(page, table) {
  await page.evaluate(() => localStorage.clear());
  await page.goto(new URL("/", page.url()).href);
  await open(page, table);
  await settled(page);
}

/** The game that the browser keeps, which is the game as it stands. */
export async function kept(page) {
  return loadTable(await page.evaluate(() => localStorage.getItem("monopoly-accept/table")), { pace: "stepped" });
}

/** For each kind of question, a table that asks it of Ana. She has the last seat, and the turn before hers is played. */
export function questions(game, count) {
  const ana = count - 1;
  const names = [...OTHERS.slice(0, ana), "Ana"];
  const at = (name) => gameFor(game).rules.board.findIndex((place) => place.name.startsWith(name));
  const speedDie = game === "mega" ? [{ type: "forceChance", outcome: "1" }] : [];
  const lands = (player, name) => [
    { type: "placeToken", seat: player, place: at(name) - 3 - speedDie.length },
    { type: "queueDice", throws: [[1, 2]] },
    ...speedDie,
    { type: "roll", player },
  ];
  const hers = ["Park Place", "Boardwalk"].map(at);
  const theirs = ["Reading", "Kentucky", "Indiana"].map(at);
  const after = (...actions) =>
    tableAfter(
      { game, players: names.map((name) => ({ name })), first: ana - 1 },
      owns(ana, ...hers),
      owns(0, ...theirs),
      ...lands(ana - 1, "Jail"),
      { type: "endTurn", player: ana - 1 },
      ...actions,
    );
  const [give, take] = [
    { cash: 150, deeds: theirs, jailCards: [] },
    { cash: 0, deeds: hers, jailCards: [] },
  ];
  const resignations = names.slice(1).map((_, player) => ({ type: "resign", player }));
  return {
    roll: after(),
    purchase: after(...lands(ana, "North Carolina")),
    tax: after(...lands(ana, "Income Tax")),
    debt: after(
      { type: "giveCash", seat: ana, amount: 1 - gameFor(game).rules.startingCash },
      ...lands(ana, "Reading"),
    ),
    auction: after(
      ...lands(ana, "North Carolina"),
      { type: "decline", player: ana },
      { type: "bid", player: ana - 1, amount: 120 },
      ...names.slice(2).map((_, player) => ({ type: "pass", player })),
    ),
    offer: after({ type: "proposeTrade", player: 0, to: ana, give, take }),
    jail: after({ type: "putInJail", seat: ana }),
    end: after(owns(ana, ...theirs), ...resignations),
  };
}
