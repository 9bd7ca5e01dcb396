import { expect, test } from "vitest";
import { UserInterfaceConnector } from "../../src/table/index.js";
import { gameFor } from "../../src/variants/index.js";
import { table } from "../support/table.js";

const uiOf = ({ state }) => new UserInterfaceConnector(state);

/** The details of the prompts that seat 1 gets in jail, if it never throws doubles, up to its release. */
function term(rules, language = "en") {
  const game = table({}, gameFor(rules));
  game.act({ type: "putInJail", seat: 1 });
  const details = [];
  while (game.state.players[1].inJail) {
    const { type, player } = game.state.phase;
    const { title, detail } = uiOf(game).prompt(player, language);
    expect(/jail|prisão|prigione/.test(title)).toBe(player === 1);
    if (detail) details.push(detail);
    if (type === "endTurn") game.play("endTurn");
    else {
      if (player === 0) game.put(0, 17);
      game.roll(1, 2);
    }
  }
  return details;
}

const TERMS = [
  [{}, ["Try 1 of 3 for doubles", "Try 2 of 3 for doubles", "Try 3 of 3 for doubles: a miss costs the $50 fine"]],
  [{ maxJailTurns: 1, jailFine: 7 }, ["Try 1 of 1 for doubles: a miss costs the $7 fine"]],
  [{ maxJailTurns: 2, payingFine: "onLastTurn" }, ["Try 1 of 1 for doubles", "The $50 fine is due"]],
  [{ extends: "italian" }, ["1 more turn to wait", "Free when this turn ends"]],
  [
    { diceCount: 1, maxJailTurns: 2, chancePlaces: false, automaticBuying: true },
    ["Turn 1 of 2 in jail", "Turn 2 of 2 in jail: the $50 fine follows the throw"],
  ],
];

test.each(TERMS)("under %j, a prisoner's prompts count the term, in each language", (rules, details) => {
  expect(term(rules)).toEqual(details);
  const digits = (text) => text.match(/\d+/g);
  for (const language of ["pt-BR", "it"]) {
    const translated = term(rules, language);
    expect(translated.map(digits)).toEqual(details.map(digits));
    expect(translated.filter((detail) => details.includes(detail))).toEqual([]);
  }
});

test("a catalogue words a prisoner's prompt key by key, and its `prompts` come first", () => {
  const game = table();
  game.act({ type: "putInJail", seat: 0 });
  const jail = { title: (player) => `${player} sitzt`, attempt: undefined };
  expect(uiOf(game).prompt(0, { jail })).toMatchObject({ title: "Ana sitzt", detail: "Try 1 of 3 for doubles" });
  expect(uiOf(game).prompt(0, { jail, prompts: { roll: { title: () => "Los" } } }).title).toBe("Los");
});

test.each([
  ["en", ["In jail", "Just Visiting", "Go"]],
  ["pt-BR", ["Na prisão", "Só visitando", "Ponto de Partida"]],
  ["it", ["In prigione", "In transito", "Via!"]],
])("in %s, `where` tells a prisoner from a visitor", (language, expected) => {
  const game = table({ players: 3 });
  game.act({ type: "putInJail", seat: 0 });
  game.put(1, 10);
  expect(
    uiOf(game)
      .players(language)
      .map(({ where }) => where),
  ).toEqual(expected);
});
