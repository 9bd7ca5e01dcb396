import { checkInDeck } from "../../engine/referee/chance.js";
import { cardNumbers, type DeckName } from "../../rules/cards.js";
import type { Options } from "../../rules/options.js";
import { param } from "../../script/index.js";
import { interject } from "../messages.js";
import type { ScriptedGame } from "../scripted-game.js";
import { gameCommand } from "../session.js";

export function changeRules(game: ScriptedGame, options: Partial<Options>): void {
  interject(game, { type: "changeRules", options });
}

function switchOn(doc: string, options: Partial<Options>) {
  return gameCommand({ doc, run: (game) => changeRules(game, options) });
}

function switchOnDeck(deck: DeckName, title: string) {
  return gameCommand({
    doc: `Makes the ${title} places draw cards.`,
    params: [param.boolean("cardShuffle", "Shuffles the deck, or puts it in the order of its numbers.")],
    run(game, shuffle) {
      changeRules(game, { [`${deck}Places`]: true });
      const { state } = game;
      const cards = cardNumbers(state.rules.decks[deck]).filter((card) => !checkInDeck(state, deck, card));
      interject(game, shuffle ? { type: "shuffleDeck", deck } : { type: "stackDeck", deck, cards });
    },
  });
}

export const switchCommands = {
  setAutomaticBuying: gameCommand({
    doc: "Whether a deed is bought on landing, when the player can afford it.",
    params: [param.boolean("auto", "On or off.")],
    run: (game, automaticBuying) => changeRules(game, { automaticBuying }),
  }),
  activateChancePlaces: switchOnDeck("chance", "Chance"),
  activateChestPlaces: switchOnDeck("chest", "Community Chest"),
  activateJail: switchOn("Switches on Go To Jail, jail itself, and keeping jail cards.", { jail: true }),
  activateDoublesRule: switchOn("Makes doubles throw again, and the third go to jail.", { doublesThrowAgain: true }),
  activateUtilityPlaces: switchOn("Lets utilities be bought and charge rent.", { utilities: true }),
  activateBuild: gameCommand({
    doc: "Allows `build`, and doubles the rent on the bare streets of a full group.",
    run(game) {
      const { doubleRent } = game.state.rules;
      changeRules(game, { building: true, doubleRent: doubleRent === "never" ? "bareStreets" : doubleRent });
    },
  }),
  activateSell: switchOn("Allows `sell`.", { selling: true }),
  activateMortgage: switchOn("Allows `mortgage`.", { mortgaging: true }),
  activateUnMortgage: switchOn("Allows `unmortgage`.", { unmortgaging: true }),
  activateAvoidingBankruptcy: switchOn("Gives a player who cannot pay a special turn to raise cash.", {
    avoidingBankruptcy: true,
  }),
};
