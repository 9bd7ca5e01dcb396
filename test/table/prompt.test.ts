import { expect, test } from "vitest";
import { checkAction, defineVariant, describeError, describeEvent, waitingFor } from "../../src/index.js";
import { createTable, UserInterfaceConnector } from "../../src/table/index.js";
import { LANGUAGES } from "../../src/text/languages.js";
import { randomSteps } from "../support/random-play.js";

const players = [{ name: "Ana" }, { name: "Bia" }, { name: "Caio" }];
const labelsOf = ({ options }) => options.map(({ label }) => label);

function after(dice, setup = {}, game = undefined) {
  const self = createTable({ players, rules: "official", dice: [dice], ...setup }, { game });
  self.act({ type: "roll", player: 0 });
  return { act: self.act, ui: () => new UserInterfaceConnector(self.getSnapshot().view, game) };
}

const german = {
  locale: "de",
  money: (sign, amount) => `${amount} ${sign}`,
  places: { "Baltic Avenue": "Turmstraße" },
  actions: {
    roll: () => "Würfeln",
    buy: ({ place }, names) => `${names.place(place)} kaufen`,
    bid: () => "Bieten",
    mortgage: ({ place }, names) => `${names.place(place)} beleihen`,
  },
  events: { gameOver: ({ winners }, names) => `${names.list(winners.map(names.player))} gewinnt.` },
  refusals: { notEnoughCash: () => "Das Geld reicht nicht." },
  prompts: {
    debt: { title: ({ player }, names) => `${names.player(player)} hat Schulden` },
    auction: { form: (seat, names) => `Gebot von ${names.player(seat)}` },
  },
};

test("a game is played to its end through prompts alone, in the test's own language", () => {
  const table = createTable({ players, rules: { extends: "official", salary: 50 }, seed: 3 });
  const promptFor = (seat) => new UserInterfaceConnector(table.getSnapshot().view).prompt(seat, german);
  const shown = new Set();
  const made = new Set();
  for (let moves = 0; promptFor(null).asked.length > 0; moves++) {
    expect(moves).toBeLessThan(5000);
    const [seat] = promptFor(null).asked;
    const { title, detail, waiting, options, form } = JSON.parse(JSON.stringify(promptFor(seat)));
    const open = options.filter(({ refusal }) => !refusal);
    const find = (...types) => open.find(({ action }) => types.includes(action.type));
    const bids = form?.type === "sum" && form.least < 60 && form.most > 100;
    const chosen = bids
      ? new UserInterfaceConnector(table.getSnapshot().view).fill(form, form.least + 20, german)
      : ((moves % 5 === 0 ? find("decline") : undefined) ??
        find("build") ??
        open.find(({ business }) => !business) ??
        find("sell", "mortgage"));
    for (const text of [title, detail, waiting, form?.label, chosen.label]) shown.add(text);
    for (const { reason } of options) shown.add(reason);
    made.add(chosen.action.type);
    expect(table.act(chosen.action)).toBeUndefined();
  }

  expect([...made]).toEqual(expect.arrayContaining(["bid", "pass", "build", "sell", "mortgage", "payDebt", "giveUp"]));
  const own = ["Würfeln", "Gebot von Bia", "Bieten (21 $)", "Das Geld reicht nicht.", /hat Schulden$/, /beleihen/];
  const english = ["End turn", "Ana to play", "No bids yet", /^Owed to: /, /is settling a debt$/, /^Pay \d+ \$$/];
  for (const text of [...own, ...english]) expect([...shown]).toContainEqual(expect.stringMatching(textOf(text)));
  expect(promptFor(null).title).toMatch(/^\w+ wins$/);
  expect(describeEvent(table.getEvents().at(-1), table.getState(), german)).toMatch(/^\w+ gewinnt\.$/);
});

function textOf(text) {
  return typeof text === "string" ? new RegExp(`^${text.replace(/[$().]/g, "\\$&")}$`) : text;
}

test("in random games, whoever is asked has a legal option, and each refusal is the engine's", () => {
  const phases = new Set();
  const rulesets = ["official", "course", "short", "italian", { extends: "official", houses: 4, deedsDealt: "all" }];
  for (const [index, rules] of [...rulesets, ...rulesets].entries()) {
    const language = LANGUAGES[index % LANGUAGES.length];
    for (const { after: state } of randomSteps({ rules, players: 3, seed: index }, 250)) {
      const ui = new UserInterfaceConnector(state);
      phases.add(state.phase.type);
      for (const seat of [0, 1, 2]) {
        const prompt = ui.prompt(seat, language);
        const { asked, options, form } = prompt;
        expect(JSON.parse(JSON.stringify(prompt))).toStrictEqual(prompt);
        expect(asked).toEqual(waitingFor(state));
        if (asked.includes(seat)) expect(options.some(({ refusal }) => !refusal)).toBe(true);
        if (form?.type === "sum")
          expect([form.least, form.most].map((sum) => ui.fill(form, sum).refusal)).toEqual([null, null]);
        const refusals = options.map(({ action }) => checkAction(state, action) ?? null);
        const reasons = refusals.map((refusal) => refusal && describeError(refusal, state, language));
        expect(options.map(({ refusal, reason }) => [refusal, reason])).toEqual(
          refusals.map((refusal, at) => [refusal, reasons[at]]),
        );
      }
    }
  }
  const asking = ["roll", "endTurn", "purchase", "tax", "debt", "auction", "placement", "trade", "mortgagedDeed"];
  expect([...phases]).toEqual(expect.arrayContaining(asking));
});

test("those who wait get the same texts, and no answers", () => {
  const ui = after([1, 3]).ui();
  const texts = { asked: [0], title: "Ana, choose your tax", waiting: "Ana is choosing how to pay the tax", place: 4 };
  expect(ui.prompt(0)).toMatchObject({
    ...texts,
    options: [
      { label: "Pay a flat $200", primary: false },
      { label: "Pay 10% of assets: $150", primary: true },
    ],
  });
  for (const seat of [1, null])
    expect(ui.prompt(seat)).toEqual({ ...texts, detail: null, notes: [], options: [], form: null });
});

test("a sum is filled in, and refused when it is out of range", () => {
  const { act, ui } = after([1, 2]);
  act({ type: "decline", player: 0 });
  const { form } = ui().prompt(1, "it");
  expect(form).toMatchObject({ type: "sum", label: "Offerta di Bia", least: 1, most: 1500 });
  expect(ui().fill(form, 40)).toMatchObject({ action: { type: "bid", player: 1, amount: 40 }, label: "Bid $40" });
  expect(ui().fill(form, 1501).reason).toBe("That takes $1501, and Bia has $1500.");
  for (const value of [NaN, 1.5, {}]) expect(ui().fill(form, value).refusal.code).toBe("malformedAction");
});

test("an offer can be answered, countered and withdrawn", () => {
  const { act, ui } = after([1, 2]);
  act({ type: "buy", player: 0 });
  act({ type: "proposeTrade", player: 0, to: 1, give: { deeds: [3] }, take: { cash: 90 } });
  expect([0, 1, 2].map((seat) => labelsOf(ui().prompt(seat)))).toEqual([
    ["Withdraw the offer"],
    ["Accept", "Refuse"],
    [],
  ]);
  const { form } = ui().prompt(1);
  expect(form).toMatchObject({ type: "trade", to: 0, give: { cash: 90 }, take: { deeds: [3] } });
  expect(ui().fill(form, {}).refusal).toEqual({ code: "emptyTrade" });
  expect(act(ui().fill(form, { give: { cash: 70 }, take: form.take }).action)).toBeUndefined();
  expect(ui().prompt(null).title).toBe("Bia makes Ana an offer");
});

test("a variant's refusal disables an answer, and removes business", () => {
  const game = defineVariant({ allow: ({ type }) => type === "roll" || "Not today." });
  const { act, ui } = after([1, 3], {}, game);
  act({ type: "setDeeds", deeds: [{ place: 39, owner: 0 }] });
  expect(
    ui()
      .prompt(0)
      .options.map(({ reason }) => reason),
  ).toEqual(["Not today.", "Not today."]);
});

test("nobody is asked while the referee is", () => {
  const prompt = after(undefined, { dice: "manual" }).ui().prompt(0);
  expect(prompt).toMatchObject({ asked: [], waiting: "The referee is about to tell the dice", options: [] });
});
