import { expect, test } from "vitest";
import { exactOdds, simulate } from "../../src/analysis/index.js";
import { bots } from "../../src/bots/index.js";
import { createFacade, toScript } from "../../src/facade/index.js";
import { defineVariant, describeAction, describeError, describeEvent, viewOf } from "../../src/index.js";
import { Chance } from "../../src/kit/index.js";
import { createRunner } from "../../src/script/index.js";
import { createTable, loadTable, UserInterfaceConnector } from "../../src/table/index.js";
import * as variants from "../../src/variants/index.js";
import { seats, table } from "../support/table.js";
import { gameWith, MIXABLE, rulesWith, shipped } from "./support.js";

const { gameFor } = variants;
const ALL = rulesWith(...MIXABLE);

const moveOf = (bot, game, { state }, seat = 0) => bots[bot](viewOf(state), seat, new Chance(1), game);

test.each([
  ["normal", "buy", {}],
  ["easy", "decline", { price: (_, price) => price * 7 }],
  ["normal", "decline", { price: (_, price) => price * 7 }],
  ["normal", "decline", { amount: { rent: () => 0 } }],
])("%s sees a plug-in's price and rent, and chooses to %s (%#)", (bot, type, parts) => {
  const game = gameWith(parts);
  const at = table({}, game);
  at.roll(2, 3);
  expect(moveOf(bot, game, at).type).toBe(type);
});

test("a bot stays in jail for fear of rents, unless it would pay none", () => {
  const moveUnder = (parts) => {
    const game = gameWith(parts);
    const at = table({}, game);
    at.give(1, [16, 18, 19], { hotel: true });
    at.act({ type: "putInJail", seat: 0 });
    return moveOf("normal", game, at).type;
  };
  expect([{}, { amount: { rent: () => 0 } }].map(moveUnder)).toEqual(["roll", "payFine"]);
});

test("a bot follows advice: it takes the bus to a deed for sale, lends to the sound, and gives no immunity away", () => {
  const game = defineVariant({
    rules: "official",
    plugins: [shipped.speedDie({ fromStart: true }), shipped.loans, shipped.rentImmunity],
  });
  const at = table({}, game);
  at.give(1, [39]);
  const answerTo = (plugin, name, data) => {
    at.play("proposeTrade", { to: 1, take: { goods: [{ plugin, name, data }] } });
    const { type } = moveOf("normal", game, at, 1);
    at.play("refuseTrade");
    return type;
  };
  expect(answerTo("loans", "loan", { amount: 100, repayment: 200 })).toBe("acceptTrade");
  expect(answerTo("loans", "loan", { amount: 1400 })).toBe("refuseTrade");
  expect(answerTo("rentImmunity", "immunity", { deeds: [39] })).toBe("refuseTrade");
  at.act({ type: "forceChance", outcome: "bus" });
  at.roll(4, 6);
  expect(moveOf("easy", game, at)).toMatchObject({ name: "bus", data: 6 });
});

/** Ana has hotels and $50, and owes Bia $200 on Boardwalk. Caio has the most cash. */
function inDebt(plugin) {
  const game = defineVariant({ rules: "official", plugins: [plugin] });
  const at = table({ players: 3 }, game);
  at.give(0, [16, 18, 19], { hotel: true });
  at.give(1, [37, 39], { houses: 1 });
  at.setCash(0, 50);
  at.setCash(2, 2000);
  at.put(0, 36);
  at.roll(1, 2);
  return { game, at };
}

test.each(["easy", "normal", "hard"])("%s asks the richest player once for a loan, before it sells", (bot) => {
  const { game, at } = inDebt(shipped.loans);
  const offer = moveOf(bot, game, at);
  const loan = { plugin: "loans", name: "loan", data: { amount: 150 } };
  expect(offer).toEqual({ type: "proposeTrade", player: 0, to: 2, take: { goods: [loan] } });
  at.act(offer);
  at.play("refuseTrade");
  expect(moveOf(bot, game, at).type).toBe("sell");
});

test.each([
  ["costs more than selling would", shipped.loans({ interest: 100 })],
  ["earns the lender nothing", shipped.loans({ interest: 0 })],
  ["brings no cash", shipped.rentImmunity],
])("a bot in debt asks for no good that %s", (_, plugin) => {
  const { game, at } = inDebt(plugin);
  expect(moveOf("normal", game, at).type).toBe("sell");
});

test("bots lend to each other, so a study of loans has something to measure", () => {
  const { measures } = simulate({ rules: rulesWith("loans"), games: 40 }).arms[0].results;
  expect(measures["uses.loans"].value).toBeGreaterThan(0.2);
});

test("a table's game survives a save at every move, and its record is a script that passes", async () => {
  let played = createTable(
    { players: seats(3), rules: { ...ALL, roundLimit: 12 }, seed: 4 },
    { bots: ["normal", "easy", "hard"], pace: "stepped" },
  );
  let decisions = 0;
  while (played.step()) {
    if (played.getState().phase.type !== "plugin") continue;
    const opened = loadTable(played.save(), { pace: "stepped" });
    expect(opened.getState()).toEqual(played.getState());
    [played, decisions] = [opened, decisions + 1];
  }
  const script = toScript(played.getRecord());
  expect([decisions > 0, script]).toEqual([true, expect.stringMatching(/^act /m)]);
  expect(await createRunner({ facade: createFacade() }).runText(script)).toMatchObject({ failed: 0 });
});

test("a chance at the very start is in a script too", async () => {
  const gift = (game, face) => game.charge({ amount: Number(face) });
  const game = gameWith({
    on: { turnStarted: (game) => game.chance("die") },
    chances: { die: { outcomes: [..."123456789"], play: gift } },
  });
  const script = toScript(
    { setup: { players: seats(2), seed: 5 }, actions: [{ type: "giveCash", seat: 0, amount: 1 }] },
    game,
  );
  expect(await createRunner({ facade: createFacade({ rules: game }) }).runText(script)).toMatchObject({ failed: 0 });
});

test("prompts offer a plug-in's choices, actions and notes, in its own words", () => {
  const at = table({}, gameFor({ extends: "official", plugins: { speedDie: { fromStart: true }, prosperity: {} } }));
  const promptIn = (language) => new UserInterfaceConnector(viewOf(at.state)).prompt(0, language);
  expect(promptIn("it")).toMatchObject({
    notes: ["Voti per l'imposta unica: 0 su 2."],
    options: [{}, { label: "Vota per l'imposta unica" }],
  });
  at.act({ type: "forceChance", outcome: "1" });
  at.roll(1, 1);
  const { title, options } = promptIn({ locale: "de" });
  expect([title, options.length]).toEqual(["Ana has thrown triples: go to any place", 39]);
  expect(options.at(-1)).toMatchObject({ label: "Boardwalk", place: 39, refusal: null });
});

test("without its code, what is a plug-in's is told by its name", () => {
  const { state } = table();
  const item = { player: 1, plugin: "lottery", name: "buyTicket", data: { count: 2 } };
  expect(describeEvent({ type: "plugin", ...item }, state)).toBe("Bia: buy ticket 2.");
  expect(describeAction({ type: "plugin", ...item }, state)).toBe("Buy ticket 2");
  expect(describeError({ code: "plugin", ...item, name: "soldOut" }, state)).toBe("Sold out.");
});

test("odds refuse movement that they cannot follow, by name", () => {
  expect(() => exactOdds(rulesWith("loans", "speedDie"))).toThrow("plugins.speedDie: takes over the throw");
  expect(exactOdds(rulesWith("loans")).landings).toEqual(exactOdds("official").landings);
});

test("a comparison names the plug-ins and settings that differ", () => {
  const { changes } = simulate({ rules: "official", compare: rulesWith("loans"), games: 1 }).study;
  expect(changes.options.map(({ name }) => name)).toEqual(["plugins.loans", "plugins.loans.interest"]);
});

const UNDER_VARIANT = "Run the script under the variant that has it";

test.each([
  ["echo", "act Ana ticket buy", `plug-in move "ticket". ${UNDER_VARIANT}`],
  ["echo", "forceChance bus", `outcome of chance "bus". ${UNDER_VARIANT}`],
  ["echo", "getPluginState loans", `state of a plug-in "loans". ${UNDER_VARIANT}`],
  ["choosePlugin loans", "getPluginState constructor", 'state of a plug-in "constructor"; it has loans'],
  ["choosePlugin debtorAuctions", "getPluginState debtorAuctions bid", `field of debtorAuctions's state "bid"`],
  ["choosePlugin speedDie", "getPluginState speedDie x", `field of speedDie's state "x"; it has lapped, face`],
])("after %s, %s says what the game lacks", async (choice, command, lack) => {
  const messages = [];
  const script = `${choice}\ncreateGame 2 {Ana,Bia} {red,blue}\n${command}`;
  await createRunner({ facade: createFacade() }).runText(script, ({ failure }) => messages.push(failure?.message));
  expect(messages[2].replace(/^.*This game has no /, "")).toBe(lack);
});
