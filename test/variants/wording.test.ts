import { expect, test } from "vitest";
import { currentPlayer, describeEvent, viewOf } from "../../src/index.js";
import { Chance } from "../../src/kit/index.js";
import { EDITION_NAMES } from "../../src/rules/presets/index.js";
import { UserInterfaceConnector } from "../../src/table/index.js";
import { steeredSteps } from "../../src/testing/monopoly/steered-game.js";
import { gameFor } from "../../src/variants/index.js";
import { MIXABLE, rulesWith } from "../plugins/support.js";
import { seats } from "../support/table.js";

const LANGUAGES = ["en", "pt-BR", "it"];
const GAMES = [...EDITION_NAMES.map((name) => [name, gameFor(name)]), ["a mix", gameFor(rulesWith(...MIXABLE))]].filter(
  ([, { plugins }]) => plugins?.length > 0,
);

/** Every table of translations in a definition. */
function wordingsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return "en" in value ? [value] : Object.values(value).flatMap(wordingsIn);
}

test("whatever a shipped plug-in words, it words in every language", () => {
  const wordings = GAMES.flatMap(([, { plugins }]) => plugins.flatMap((plugin) => wordingsIn({ ...plugin })));
  expect(wordings.length).toBeGreaterThan(30);
  expect(wordings.filter((wording) => !LANGUAGES.every((language) => wording[language]))).toEqual([]);
});

test.each(GAMES)("%s tells its plug-ins' events and questions in whole sentences, in every language", (_, game) => {
  const told = [1, 2, 3].flatMap((seed) =>
    steeredSteps(game, game.createGame({ players: seats(3), seed }), new Chance(seed), 300).flatMap(
      ({ events, after }) => {
        const tell = (event) => (language) => describeEvent(event, after, { locale: language, plugins: game.plugins });
        const ask = (language) =>
          new UserInterfaceConnector(viewOf(after), game).prompt(currentPlayer(after), language).title;
        const own = events.filter(({ type }) => type === "plugin").map(tell);
        return [...own, ...(after.phase.type === "plugin" ? [ask] : [])].map((word) => LANGUAGES.map(word));
      },
    ),
  );
  expect(told.length).toBeGreaterThan(0);
  expect(told.flat().filter((text) => !/^\S.*\S$/.test(text) || /undefined|NaN|\[object/.test(text))).toEqual([]);
  expect(told.filter((texts) => new Set(texts).size < LANGUAGES.length)).toEqual([]);
});
