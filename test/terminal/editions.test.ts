import { expect, test } from "vitest";
import { brazil, gameFor, junior, uk } from "../../src/variants/index.js";
import { owns, playroom, stagedIn, transcript } from "./console.js";

const staged = (edition, setup, ...actions) => stagedIn(gameFor(edition), { first: 0, ...setup }, ...actions);
const english = (save, ...answers) => transcript(save, answers, "en");
const at = (place) => ({ type: "placeToken", seat: 0, place });
const spends = (amount) => ({ type: "giveCash", seat: 0, amount: -amount });
const shows = (outcome) => ({ type: "forceChance", outcome });
const builds = (name, data) => ({ type: "plugin", player: 0, plugin: "megaBuildings", name, data });

const WAYS_FORWARD = ["roll", "end", "avoid", "card", "pay", "mortgage", "sell", "bankrupt"];

/** What somebody types who buys all that they can, and otherwise takes the first way forward. */
function answerTo(shown) {
  const question = shown.split("\n").at(-1);
  const commands = shown.split("Available commands").at(-1);
  if (question.includes("command")) return WAYS_FORWARD.find((word) => commands.includes(`[${word}]`));
  if (question.includes("Yes/No")) return /That takes|offer/.test(shown) ? "no" : "yes";
  if (question.includes("to pass")) return "0";
  return question.includes("name of a place") ? /^(\d+) – /m.exec(shown)[1] : "1";
}

test.each(["us2007", "us2008", "uk", "brazil", "mega", "junior"])("%s is played to its end", async (edition) => {
  const opening = ["3", "Ana", "red", "bot:normal", "blue", "bot:hard", "green", "board", "status"];
  const { cwd, converse } = playroom({ "rules.json": JSON.stringify({ extends: edition, roundLimit: 40 }) });
  let answers = 0;
  const { status, stdout } = await converse(["--rules", `${cwd}/rules.json`, "--seed", "5"], (shown, child) => {
    if (++answers > 1000) child.kill();
    return opening.shift() ?? answerTo(shown);
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(/ wins?\b.*\nThe game has ended\.\n$/);
  expect(stdout).not.toMatch(/undefined|NaN|[{}]|There is no command|not available now|not on the list/);
});

test("the number of players follows the rules", () => {
  const { play } = playroom();
  expect(play(["--rules", "junior"], ["5"]).stdout).toContain("[2-4]: 5\nEnter a number from 2 to 4.");
  expect(play(["--rules", "brazil", "--bot", "7=easy"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("these rules take at most 6 players"),
  });
});

test("the throws for the start are told once, whoever begins", () => {
  const { play } = playroom();
  const openers = ["1", "2", "3", "4"].map((seed) => {
    const { stdout } = play(["--rules", "us2007", "--seed", seed], ["2", "Ana", "red", "bot:easy", "blue"]);
    expect(stdout.match(/Ana \d+, Bot 2 \(easy\) \d+.*\n/g)).toHaveLength(1);
    return /(\w+).*'s turn has begun/.exec(stdout)[1];
  });
  expect(new Set(openers)).toEqual(new Set(["Ana", "Bot"]));
});

test("a blind tax shows no sum for the percentage until it is chosen", () => {
  expect(english(staged("us2007", { dice: [[1, 3]] }), "roll", "2")).toMatch(/2 – 10% of your assets\n[^]*\$150/);
});

test("a bidder with too little cash raises some, and bids", () => {
  const save = staged("us2007", { dice: [[1, 2]] }, spends(1500), owns(0, 39));
  const shown = english(save, "roll", "no", "20", "5", "mortgage", "1", "30", "0");
  expect(shown).toMatch(/Other commands: \[mortgage\].*\nYou have too little cash to bid.*5\nChoose from \[pass\]/);
  expect(shown).toContain("jacques wins Baltic Avenue for $30");
});

test("a card's choice is a list, with its sums in pounds", () => {
  const card = uk.decks.chest.findIndex(({ effect }) => effect === "choice") + 1;
  const shown = english(staged("uk", { dice: [[1, 2]], decks: { chest: [card] } }, at(14)), "roll", "1");
  expect(shown).toMatch(/\n1 – Pay the £10 fine\n2 – Draw a Chance card\n[^]*jacques pays .*£10/);
});

test("one die is told as one number, and a fine that is due comes before the throw", () => {
  const save = staged("junior", { dice: [[4, 0]] }, { type: "putInJail", seat: 0 });
  const shown = english(save, "pay", "roll", "board");
  expect(shown).toMatch(/Available commands: \[pay\]\[status\]\[quit\]\n.*\njacques pays .*\$1/);
  expect(shown).toContain(`jacques throws 4 and moves to 10 – ${junior.board[10].name}.`);
  expect(shown).toContain("│Theater ");
  expect(shown).toContain("@ token  # owner  a, b, c… groups\n");
});

test("a skyscraper and a depot are drawn, listed and sold", () => {
  const hotels = [48, 49, 51].map((place) => ({ place, hotel: true }));
  const save = staged("mega", {}, owns(0, 6, ...hotels), builds("skyscraper", 51), builds("depot", 6));
  const shown = english(save, "board", "status", "sell", "1", "0");
  for (const part of [
    /Boardwalk +#1\+HS│/,
    "│#1+D ",
    "+S a skyscraper  +D a depot",
    "[Boardwalk] – dark blue street, rent 3000, a hotel, a skyscraper",
    "1 – Sell a depot from Reading Railroad, you get $50",
    "Sell a skyscraper from Boardwalk, you get $100",
    "jacques has $2250",
  ])
    expect(shown).toMatch(part);
});

test("a ticket's places take one line until they are asked for", () => {
  const holding = staged(
    "mega",
    { dice: [[1, 2]] },
    at(10),
    shows("bus"),
    { type: "roll", player: 0 },
    { type: "plugin", player: 0, plugin: "megaMoves", name: "bus", data: "ticket" },
    { type: "setTurn", seat: 0 },
  );
  const ride = english(holding, "act", "free parking");
  expect(ride).toMatch(/\[act\] Use a ticket to Auction, or 12 more like it\nAvailable commands: .*\[roll\]/);
  expect(ride).toContain("jacques moves to Free Parking");
});

test("a Brazilian debtor auctions a deed", () => {
  const save = staged("brazil", { dice: [[1, 3]] }, spends(brazil.startingCash), owns(0, 19), at(20));
  const shown = transcript(save, ["status", "jogar", "agir", "1", "0", "evitar"]);
  expect(shown).toContain("[agir] Leiloar Morumbi\n");
  expect(shown).toMatch(/põe Morumbi em leilão[^]*Imposto de Renda/);
});
