import { describe, expect, test } from "vitest";
import { describeError, describeEvent, presets } from "../../src/index.js";
import { randomSteps } from "../support/random-play.js";
import { twoPlayers } from "../support/table.js";
import { EVENTS, REFUSALS, trade } from "./samples.js";

const LANGUAGES = ["en", "pt-BR", "it"];
const HOLE = /\b(undefined|null|NaN)\b|\[object| {2}| [.,]|^[ a-z]/;

const classic = twoPlayers();
const italian = twoPlayers({ rules: "italian" });

/** A plug-in words these itself, or tells what they were for. */
const isOfPlugin = ({ type, reason }) => type === "plugin" || (type === "paid" && reason === "plugin");

test("without its wording, a plug-in's payment is told with no purpose, and its event by its name", () => {
  expect(EVENTS.filter(isOfPlugin).map((event) => describeEvent(event, classic))).toEqual([
    "Ana pays Bia $50.",
    "Ana: ticket bought 2.",
  ]);
});

describe.each([
  ["event", EVENTS.filter((event) => !isOfPlugin(event)), describeEvent],
  ["refusal", REFUSALS, describeError],
])("every %s", (_, samples, word) => {
  test.each(LANGUAGES)("has a whole sentence of its own in %s", (language) => {
    const sentences = samples.map((sample) => word(sample, classic, language));
    expect(sentences.filter((sentence) => HOLE.test(sentence))).toEqual([]);
    expect(sentences.filter((sentence, index) => sentences.indexOf(sentence) < index)).toEqual([]);
  });

  test.each(["pt-BR", "it"])("tells in %s the names and numbers that it tells in English", (language) => {
    const facts = (sentence) => (sentence.match(/Ana|Bia|Boardwalk|Mediterranean|\d+/g) ?? []).sort();
    for (const sample of samples) {
      const [english, translated] = [word(sample, classic), word(sample, classic, language)];
      expect(translated).not.toBe(english);
      expect(facts(translated), translated).toEqual(facts(english));
    }
  });

  test.each(["pt", "toString", null])("refuses the language %s", (language) => {
    expect(() => word(samples[0], classic, language)).toThrow(
      `Unknown language ${JSON.stringify(language)}. The languages are en, pt-BR, it.`,
    );
  });
});

test.each(Object.keys(presets))("a game of %s reads without a hole", (rules) => {
  const steps = [1, 2, 3].flatMap((seed) => randomSteps({ rules, players: 4, seed }, 400));
  const sentences = steps.flatMap(({ events, after }) =>
    events.flatMap((event) => LANGUAGES.map((language) => describeEvent(event, after, language))),
  );
  expect(sentences.length).toBeGreaterThan(100);
  expect(sentences.filter((sentence) => HOLE.test(sentence))).toEqual([]);
});

test.each([
  [
    { type: "paid", from: 1, to: 0, amount: 50, reason: "rent", place: 39 },
    italian,
    "Bia pays Ana €50 in rent for Parco della Vittoria.",
    "Bia paga €\u00a050 a Ana pelo aluguel de Parco della Vittoria.",
    "Bia paga 50\u00a0€ ad Ana per l'affitto di Parco della Vittoria.",
  ],
  [
    { type: "moved", player: 0, from: 36, to: 0, steps: 4, reason: "card" },
    italian,
    "Ana moves to Via!",
    "O peão de Ana avança para Via!",
    "Ana avanza fino a Via!",
  ],
  [
    { type: "buildingsChanged", place: 31, houses: 2, hotel: true, reason: "built" },
    italian,
    "Via Roma now has 2 houses and a hotel.",
    "Via Roma agora tem 2 casas e um hotel.",
    "Via Roma ora ha 2 case e un albergo.",
  ],
  [
    { type: "cardDrawn", player: 0, deck: "chest", card: 3 },
    classic,
    `Ana draws from Community Chest: "Doctor's Fee - Pay $50"`,
    'Ana tira uma carta de Cofre Comunitário: "Consulta médica: pague $50"',
    'Ana pesca una carta Probabilità: "Visita medica: pagate 50\u00a0$"',
  ],
  [
    { type: "tradeProposed", trade: { ...trade, give: { ...trade.give, jailCards: [] } } },
    classic,
    "Bia offers Ana Mediterranean Avenue and $100 for Boardwalk.",
    "Bia oferece Mediterranean Avenue e $100 a Ana em troca de Boardwalk.",
    "Bia offre Mediterranean Avenue e 100\u00a0$ ad Ana in cambio di Boardwalk.",
  ],
  [
    { type: "gameOver", winners: [0, 1], reason: "roundLimit" },
    classic,
    "The last round is over: Ana and Bia share the win, with the highest worth.",
    "A última rodada terminou: Ana e Bia dividem a vitória, com o maior patrimônio.",
    "L'ultimo giro è finito: Ana e Bia vincono a pari merito, con il patrimonio più alto.",
  ],
])("the event $type in each language", (event, game, ...sentences) => {
  expect(LANGUAGES.map((language) => describeEvent(event, game, language))).toEqual(sentences);
});

test.each([
  [
    { code: "notEnoughCash", seat: 0, needed: 400, cash: 30 },
    "That takes €400, and Ana has €30.",
    "É preciso ter €\u00a0400, e Ana tem €\u00a030.",
    "Bisogna avere 400\u00a0€, e Ana ha 30\u00a0€.",
  ],
  [
    { code: "outOfStock", building: "hotel", needed: 2, stock: 1 },
    "That takes 2 hotels, and the bank has 1.",
    "É preciso ter 2 hotéis, e o banco tem 1.",
    "Servono 2 alberghi, e la banca ne ha 1.",
  ],
  [
    { code: "wrongPhase", phase: "auction" },
    "Not now: the game is waiting for bids.",
    "Agora não: há um leilão em andamento.",
    "Non ora: è in corso un'asta.",
  ],
  [
    { code: "forbidden", reason: "Finish a lap first" },
    "Finish a lap first",
    "Finish a lap first",
    "Finish a lap first",
  ],
])("the refusal $code in each language", (refusal, ...sentences) => {
  expect(LANGUAGES.map((language) => describeError(refusal, italian, language))).toEqual(sentences);
});
