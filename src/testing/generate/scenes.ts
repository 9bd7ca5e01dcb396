import { playerAt } from "../../engine/core/lookup.js";
import { raisableCash } from "../../engine/property/values.js";
import { call } from "../../facade/writing/lines.js";
import type { Stories } from "../fair/stories.js";
import type { Author } from "./author.js";
import { develop, giveEstate, streetGroups } from "./estates.js";
import { forceCall } from "./mistakes.js";
import { type Aim, type PlayStyle } from "./play.js";

/** A kind of game. It needs the first of its stories, and shows more with each of the others. */
export interface Scene extends Stories, PlayStyle {
  readonly title: string;
  readonly players: readonly number[];
  readonly moves: number;
  readonly stage?: (author: Author) => void;
}

/** Everybody but the first player throws what costs most. */
const ruin: Aim = ({ actual }, { state }) => {
  const seat = state.turn.player;
  const [before, after] = [playerAt(state, seat), playerAt(actual, seat)];
  if (seat === 0)
    return (after.deeds.length > before.deeds.length || actual.phase.type === "purchase" ? 2 : 0) - (after.out ? 9 : 0);
  return after.out
    ? 9
    : (before.cash - after.cash) / 25 + (actual.phase.type === "purchase" && after.cash > 300 ? 4 : 0);
};

const drawCards: Aim = ({ events }) => (events.some(({ type }) => type === "cardDrawn") ? 0.5 : 0);

const serveTime: Aim = ({ events, state }) =>
  events.some(({ type }) => type === "jailed" || type === "stayedInJail" || type === "jailCardMoved")
    ? 0.7
    : state.turn.doubles * 0.15;

/** A debt that cannot be raised would end the game before it has shown anything. */
const runIntoDebt: Aim = ({ state }) => {
  if (state.phase.type !== "debt") return 0;
  return raisableCash(state, state.phase.player) >= state.phase.payment.amount ? 0.7 : -0.3;
};

/** Enough to go on building with. */
const SPARE = 1000;

/** Hotels give houses back, so one group gets them first, and the others then use up the bank's houses. */
function useUpHouses(author: Author): void {
  const groups = streetGroups(author).slice(0, 5);
  giveEstate(author, 0, groups.flat());
  groups.forEach((group, index) => develop(author, group, index === 0 ? 5 : 4, SPARE));
}

/** One group stays bare: with nothing left to build, `build` would be unavailable, not short of hotels. */
function useUpHotels(author: Author): void {
  const groups = streetGroups(author).slice(0, 6);
  giveEstate(author, 0, groups.flat());
  for (const group of groups.slice(1)) develop(author, group, 5, SPARE);
}

/** Each player gets two groups and an odd street, and builds on one group so many times or once more. */
const shareOut = (rounds: number, spare: number) => (author: Author) => {
  const groups = streetGroups(author);
  const odd = groups.pop() ?? [];
  author.state.players.forEach((_, seat) => {
    const own = groups.splice(0, 2);
    giveEstate(author, seat, [...own.flat(), ...odd.slice(seat, seat + 1)]);
    develop(author, own[0] ?? [], rounds + author.chance.below(2), spare);
  });
};

/** Left to chance, one player seldom comes to own them all. */
function buyServices(author: Author): void {
  const { board, utilities } = author.state.rules;
  const places = board.flatMap(({ kind }, place) =>
    kind === "railroad" || (kind === "utility" && utilities) ? [place] : [],
  );
  giveEstate(author, 0, places);
}

function offerJailCards(author: Author): void {
  author.say("The cards that free a prisoner go on top.");
  author.give(forceCall("chance", 11));
  author.give(forceCall("chest", 6));
}

const buyAutomatically = (author: Author) => void author.give(call("setAutomaticBuying", { auto: true }));

/** The latest stories come first, so that a few scripts test what a student has just written. */
// prettier-ignore
const SCENES: readonly Scene[] = [
  { first: 12, last: 12, title: "Debts and special turns", players: [3], moves: 90, business: 0.15, aim: runIntoDebt, stage: shareOut(4, 0) },
  { first: 10, last: 11, title: "Mortgages", players: [2, 3], moves: 60, business: 0.6, stage: shareOut(1, 500) },
  { first: 8, last: 9, title: "A shortage of houses", players: [2], moves: 30, business: 0.6, stage: useUpHouses },
  { first: 8, last: 9, title: "A shortage of hotels", players: [2], moves: 25, business: 0.6, stage: useUpHotels },
  { first: 6, last: 6, title: "Jail and doubles", players: [2, 3], moves: 70, business: 0.1, aim: serveTime, stage: offerJailCards },
  { first: 5, last: 7, title: "Cards and rents", players: [3, 4, 5], moves: 80, business: 0.1, forcing: 0, aim: drawCards },
  { first: 4, last: 7, title: "Railroads and utilities", players: [2, 3], moves: 30, business: 0.1, stage: buyServices },
  { first: 4, last: 4, title: "Buying, rents and bankruptcy", players: [2, 3], moves: 120, business: 0, aim: ruin },
  { first: 2, last: 3, title: "Automatic buying", players: [2, 3, 4], moves: 100, business: 0, aim: ruin, stage: buyAutomatically },
  { first: 1, last: 1, title: "A new game", players: [2, 3, 4, 5, 6, 7, 8], moves: 16, business: 0 },
];

export function scenesFor({ first, last }: Stories): Scene[] {
  return SCENES.filter((scene) => scene.first <= last && scene.last >= first);
}
