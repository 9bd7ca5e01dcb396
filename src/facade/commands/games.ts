import { PLAYER_COUNT, TOKENS } from "../../engine/setup.js";
import { cardNumbers, DECK_NAMES } from "../../rules/cards.js";
import { extendRules, withOptions } from "../../rules/define.js";
import { presets } from "../../rules/presets/index.js";
import type { Rules } from "../../rules/rules.js";
import { param } from "../../script/index.js";
import { rulesOf } from "../../variants/editions/index.js";
import { gameForState } from "../../variants/game-for.js";
import { BANK } from "../arguments.js";
import { ScriptedGame } from "../scripted-game.js";
import { command, fail, type Session } from "../session.js";

/** A script that chooses no rule set starts with the first stories' rules, and switches on the rest. */
const FIRST_STORIES = withOptions(presets.course, {
  chancePlaces: false,
  chestPlaces: false,
  jail: false,
  doublesThrowAgain: false,
  utilities: false,
  building: false,
  doubleRent: "never",
  selling: false,
  mortgaging: false,
  unmortgaging: false,
  avoidingBankruptcy: false,
});

function checkPlayers(count: number, names: readonly string[], colours: readonly string[]): void {
  if (count < PLAYER_COUNT.least || count > PLAYER_COUNT.most) fail("Invalid number of players");
  if (names.length !== count) fail(`Too ${names.length > count ? "many" : "few"} player names`);
  if (colours.length !== count) fail(`Too ${colours.length > count ? "many" : "few"} token colors`);
  if (new Set(names).size < count) fail("There mustn't be repeated player names");
  if (new Set(colours).size < count) fail("There mustn't be repeated token colors");
  if (names.includes(BANK) || names.includes("")) fail("Invalid player name");
  if (!colours.every((colour) => TOKENS.some((token) => token === colour))) fail("Invalid token color");
}

/** Nothing, if the rules are to decide. */
function firstSeat({ next: { start } }: Session, rules: Rules, names: readonly string[]): number | undefined {
  if (!start) return rules.throwForStart ? 0 : undefined;
  if (start.name === undefined) return undefined;
  return names.includes(start.name) ? names.indexOf(start.name) : fail("Player doesn't exist");
}

/** Scripts start scenario after scenario with the same players, and states are immutable, so the last start is kept. */
function startOf(session: Session, rules: Rules, names: readonly string[], colours: readonly string[]) {
  const seed = session.next.seed ?? session.seed;
  const first = firstSeat(session, rules, names);
  const key = JSON.stringify([names, colours, seed, first]);
  if (session.lastStart?.key !== key || session.lastStart.rules !== rules) {
    const engine = gameForState(rules, session.source);
    const players = names.map((name, seat) => ({ name, token: colours[seat] }));
    // Any chance that a plug-in takes at the very start is the seed's, since no command can come before it.
    const start = engine.createGame({
      players,
      rules,
      seed,
      ...(first !== undefined && { first }),
      ...(!engine.plugins && { dice: "manual" }),
    });
    const state = start.secrets.manualDice ? start : { ...start, secrets: { ...start.secrets, manualDice: true } };
    session.lastStart = { key, rules, engine, state };
  }
  return session.lastStart;
}

export const gameCommands = {
  createGame: command({
    doc: "Starts a game in place of any other, with both decks in the order of their numbers.",
    params: [
      param.integer("numPlayers", "2 to 8."),
      param.list("playerNames", "All different, and none of them `bank`."),
      param.list("tokenColors", `All different, from ${TOKENS.join(", ")}.`),
    ],
    run(session, count, names, colours) {
      checkPlayers(count, names, colours);
      const { plugins } = session.next;
      const chosen = rulesOf(session.next.rules ?? session.rules ?? FIRST_STORIES);
      if (count > (chosen.maxPlayers ?? count)) fail("Invalid number of players");
      const { engine, state } = startOf(session, plugins ? extendRules(chosen, { plugins }) : chosen, names, colours);
      const { rules } = state;
      const game = new ScriptedGame(engine, state, session.coverage);
      for (const deck of DECK_NAMES) game.interject({ type: "stackDeck", deck, cards: cardNumbers(rules.decks[deck]) });
      session.game = game;
      session.coverage?.started(rules, engine);
      session.next = {};
    },
  }),

  quitGame: command({
    doc: "Drops the game.",
    run(session) {
      if (!session.game) fail("There's no game to quit");
      session.game = undefined;
    },
  }),
};
