import { deedAt, groupOf, placeAt, playerAt, streetAt } from "../../engine/core/lookup.js";
import { currentPlayer } from "../../engine/seats.js";
import type { Seat } from "../../engine/state.js";
import { call } from "../../facade/writing/lines.js";
import { placeNumber } from "../../rules/board.js";
import type { Author } from "./author.js";
import { expectMistakes } from "./mistakes.js";
import { type Aim, throwDice, topUp } from "./play.js";

type Group = readonly number[];

/** Enough throws to go round the board many times. */
const MOST_THROWS = 200;
/** Enough for any deed, after any tax or card on the way. */
const POCKET_MONEY = 700;

/** The groups of streets, in a random order. */
export function streetGroups({ state, chance }: Author): Group[] {
  const streets = [...state.deeds.keys()].filter((place) => placeAt(state, place).kind === "street");
  return chance.shuffle([...new Set(streets.map((place) => groupOf(state, place)))]);
}

/** Gets these deeds to a player, and then the turn. Before the story that gives deeds away, they are bought. */
export function giveEstate(author: Author, seat: Seat, places: readonly number[]): void {
  const { name: playerName } = playerAt(author.state, seat);
  if (author.commands.includes("giveDeedToPlayer")) {
    author.say(`${playerName} is given some deeds.`);
    for (const place of places) {
      author.give(call("giveDeedToPlayer", { playerName, placeID: placeNumber(author.state.rules.board, place) }));
    }
    author.expectChanges();
  }
  const missing = () => places.filter((place) => deedAt(author.state, place).owner === null);
  const hasTurn = () => currentPlayer(author.state) === seat;
  const aim: Aim = ({ actual, state }) => {
    const { position, inJail } = playerAt(actual, seat);
    const { length } = state.deeds;
    // The nearest deed first, or it is passed and costs another lap.
    const from = playerAt(author.state, seat).position;
    const passed = missing().filter((place) => (place - from + length) % length < (position - from + length) % length);
    const hit = actual.phase.type === "purchase" && actual.phase.player === seat && missing().includes(position);
    return (
      (hit ? 20 : 0) -
      passed.length * 4 -
      (inJail ? 50 : 0) -
      (state.phase.type === "roll" && !state.players.some(({ out }) => out) ? 0 : 100)
    );
  };
  for (let count = 0; count < MOST_THROWS && (missing().length > 0 || !hasTurn()); count++) {
    if (author.player.cash < POCKET_MONEY && missing().length > 0) topUp(author, 2 * POCKET_MONEY);
    throwDice(author, aim);
    const { phase } = author.game.actual;
    if (phase.type === "purchase" && phase.player === seat && places.includes(phase.place)) author.play(call("buy"));
  }
}

/**
 * The current player builds on a group, evenly, so many times on each street or until the bank runs out.
 *
 * @param spare The least cash that they are left with.
 */
export function develop(author: Author, group: Group, rounds: number, spare: number): void {
  const builds = group.map((place) => call("build", { placeID: placeNumber(author.state.rules.board, place) }));
  topUp(author, rounds * group.reduce((sum, place) => sum + streetAt(author.state, place).houseCost, 0) + spare);
  if (rounds === 0 || !builds.some((build) => author.gameAfter(build))) return;
  author.say(`${author.player.name} builds on ${group.map((place) => placeAt(author.state, place).name).join(", ")}.`);
  for (let round = 0; round < rounds; round++) for (const build of author.chance.shuffle(builds)) author.give(build);
  author.expectChanges();
  expectMistakes(author, 4);
}
