import { type Call, call } from "../../facade/writing/lines.js";
import { placeNumber } from "../../rules/board.js";
import { DECK_NAMES, type DeckName } from "../../rules/cards.js";
import { DEED_MOVES } from "../fair/errors.js";
import type { Author } from "./author.js";
import { placeIDs, placeQuestions, playerQuestions } from "./questions.js";

export function forceCall(deck: DeckName, cardID: number): Call {
  return call(deck === "chance" ? "forceNextChanceCard" : "forceNextChestCard", { cardID });
}

/** Commands of which many will be refused now, for all sorts of reasons. */
function likelyMistakes({ state, player, chance }: Author): Call[] {
  const anywhere = () => (chance.fraction() < 0.1 ? chance.pick([0, 41, -1, 50]) : chance.pick(placeIDs(state)));
  const places = [...player.deeds.map((place) => placeNumber(state.rules.board, place)), anywhere(), anywhere()];
  const playerName = chance.pick([...state.players.map(({ name }) => name), "Nobody"]);
  const [firstDieResult, secondDieResult] = chance.shuffle([chance.pick([0, 7, -1, 3, 4]), 1 + chance.below(6)]);
  return [
    ...DEED_MOVES.flatMap((move) => places.map((placeID) => call(move, { placeID }))),
    ...["buy", "pay", "avoid"].map((move) => call(move)),
    call("rollDice", { firstDieResult: firstDieResult ?? 0, secondDieResult: secondDieResult ?? 0 }),
    ...DECK_NAMES.flatMap((deck) => [call("useCard", { cardType: deck }), forceCall(deck, chance.pick([0, 17]))]),
    ...state.players.flatMap(({ jailCards }) => jailCards.map(({ deck, card }) => forceCall(deck, card))),
    call("giveDeedToPlayer", { playerName, placeID: chance.pick(places) }),
    chance.pick(playerQuestions(playerName)),
    chance.pick(placeQuestions(anywhere())),
  ];
}

/** Expects up to `most` of these commands' errors: those that no script has shown yet, and now and then another. */
export function expectMistakes(author: Author, most = 2, calls = likelyMistakes(author)): void {
  const { chance, novelty } = author;
  const refused = chance.shuffle(calls).flatMap((mistake) => {
    const error = author.tryOut(mistake)?.error;
    return error === undefined ? [] : [{ mistake, situations: [`${mistake.command}: ${error}`] }];
  });
  for (let count = 0; count < most; count++) {
    const [rarest] = refused.sort((one, other) => novelty.of(other.situations) - novelty.of(one.situations));
    // Of the errors that were shown before, the rare ones come back most often.
    if (!rarest || chance.fraction() > Math.max(novelty.of(rarest.situations), 0.1)) return;
    refused.shift();
    if (count === 0) author.say("What is refused changes nothing.");
    if (author.expect(rarest.mistake)) novelty.note(rarest.situations);
  }
}
