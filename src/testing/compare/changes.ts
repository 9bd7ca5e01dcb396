import { groupOf, placeAt } from "../../engine/core/lookup.js";
import type { GameState } from "../../engine/state.js";
import { type Call, call } from "../../facade/writing/lines.js";
import { isProperty } from "../../rules/board.js";
import { type Goal, isLanding, type Landing, type Plan } from "./plan.js";

/** Gives plans that are like this one, and may come to a shorter script. Most will not show the fault. */
type Change = (plan: Plan, board: GameState) => Plan[];

const playerOf = (goal: Goal) => goal.player ?? (isLanding(goal) ? undefined : goal.call.args.playerName);

function placeOf(goal: Goal): number | undefined {
  return isLanding(goal) ? goal.to : "placeID" in goal.call.args ? Number(goal.call.args.placeID) : undefined;
}

const withArgs = ({ command, args }: Call, changed: Call["args"]) => call(command, { ...args, ...changed });

function withPlace(goal: Goal, place: number): Goal {
  return isLanding(goal) ? { ...goal, to: place } : { ...goal, call: withArgs(goal.call, { placeID: place }) };
}

/** One plan for each thing that a landing can be replaced by. */
const eachLanding =
  (replace: (landing: Landing, board: GameState) => (Goal | false)[]): Change =>
  (plan, board) =>
    plan.goals.flatMap((goal, index) =>
      (isLanding(goal) ? replace(goal, board) : []).flatMap((other) =>
        other ? [{ ...plan, goals: plan.goals.with(index, other) }] : [],
      ),
    );

export const withoutPlayer = ({ players, switches, goals }: Plan, gone: string): Plan => ({
  players: players.filter(({ name }) => name !== gone),
  switches,
  goals: goals.filter((goal) => playerOf(goal) !== gone),
});

const withoutAPlayer: Change = (plan) =>
  plan.players.length > 2 ? plan.players.map(({ name }) => withoutPlayer(plan, name)) : [];

const withoutASwitch: Change = (plan) =>
  plan.switches.map((_, index) => ({ ...plan, switches: plan.switches.toSpliced(index, 1) }));

const withoutAGoal: Change = (plan) =>
  plan.goals.map((_, index) => ({ ...plan, goals: plan.goals.toSpliced(index, 1) }));

/** Each of these saves lines in some games: buying with no `buy`, and throwing again without waiting. */
const withASwitch: Change = (plan) =>
  [call("setAutomaticBuying", { auto: true }), call("activateDoublesRule")]
    .filter(({ command }) => !plan.switches.some((each) => each.command === command))
    .map((added) => ({ ...plan, switches: [...plan.switches, added] }));

const withAnotherStarter: Change = (plan) =>
  plan.players
    .slice(1)
    .map((first) => ({ ...plan, players: [first, ...plan.players.filter((each) => each !== first)] }));

/** Before the story that has it, `route` leaves such a gift out. */
const withADeedGiven = eachLanding(({ player, to, ends, buys }) => [
  buys && { call: call("giveDeedToPlayer", { playerName: player, placeID: ends ?? to ?? 0 }), isRefused: false },
]);

const withAPlainerLanding = eachLanding((landing) => [
  landing.buys && { ...landing, buys: false },
  landing.to !== undefined && landing.dice !== undefined && { ...landing, dice: undefined },
  landing.to !== undefined && landing.dice !== undefined && { ...landing, to: undefined, ends: undefined },
  landing.cards.length > 0 &&
    landing.ends !== undefined && { ...landing, to: landing.ends, ends: undefined, cards: [] },
]);

const placesLike = (board: GameState, place: number) =>
  [...board.deeds.keys()].filter(
    (other) =>
      other !== place &&
      place in board.deeds &&
      (placeAt(board, other).kind === placeAt(board, place).kind ||
        [other, place].every((each) => isProperty(placeAt(board, each)))),
  );

const withALandingElsewhere = eachLanding((landing, board) =>
  (landing.to === undefined ? [] : placesLike(board, landing.to)).map((to) => ({ ...landing, to })),
);

/** A card jails a player sooner than a walk to Go To Jail does. */
const withAnotherWayToJail: Change = (plan, board) => {
  const switches = [...plan.switches, call("activateChancePlaces", { cardShuffle: false })];
  const jail = board.rules.board.findIndex(({ kind }) => kind === "jail");
  return eachLanding((landing) => [
    landing.ends === jail && { ...landing, to: 7, dice: undefined, cards: [{ deck: "chance", card: 8 }] },
  ])({ ...plan, switches }, board);
};

/** The whole game is moved from one place to another, or from one group to another. */
const withAPlaceSwapped: Change = (plan, board) => {
  const places = [...new Set(plan.goals.flatMap((goal) => placeOf(goal) ?? []))];
  const isUtility = (place: number) => placeAt(board, place).kind === "utility";
  const moved = (from: readonly number[], to: readonly number[]) => ({
    ...plan,
    switches: to.some(isUtility) ? [...plan.switches, call("activateUtilityPlaces")] : plan.switches,
    goals: plan.goals.flatMap((goal) => {
      const index = from.indexOf(placeOf(goal) ?? -1);
      const place = to[index];
      return index < 0 ? [goal] : place === undefined ? [] : [withPlace(goal, place)];
    }),
  });
  return places.flatMap((place) =>
    placesLike(board, place).flatMap((other) => {
      const [group, otherGroup] = [groupOf(board, place), groupOf(board, other)];
      const areFirsts = group[0] === place && otherGroup[0] === other;
      return [moved([place, other], [other, place]), ...(areFirsts ? [moved(group, otherGroup)] : [])];
    }),
  );
};

const withAGoalMoved: Change = (plan) =>
  plan.goals.flatMap((goal, from) =>
    [1, 2, 3, 4]
      .flatMap((by) => [from - by, from + by])
      .filter((to) => to in plan.goals)
      .map((to) => ({ ...plan, goals: plan.goals.toSpliced(from, 1).toSpliced(to, 0, goal) })),
  );

/** Purchases in the order of the board take one lap. */
const withPurchasesInOrder: Change = (plan) => {
  const isPurchase = (goal: Goal) => isLanding(goal) && goal.buys;
  const purchases = plan.goals.filter(isPurchase).sort((one, other) => (placeOf(one) ?? 0) - (placeOf(other) ?? 0));
  return [{ ...plan, goals: [...purchases, ...plan.goals.filter((goal) => !isPurchase(goal))] }];
};

/** These leave less to think about, and come first. */
export const CUTS: readonly Change[] = [withoutAPlayer, withoutASwitch];

export const CHANGES: readonly Change[] = [
  ...CUTS,
  withoutAGoal,
  withADeedGiven,
  withPurchasesInOrder,
  withASwitch,
  withAnotherStarter,
  withAnotherWayToJail,
  withAPlainerLanding,
  withAGoalMoved,
  withAPlaceSwapped,
  withALandingElsewhere,
];
