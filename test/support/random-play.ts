import { Chance } from "../../src/kit/index.js";
import { createGame, groupOf, legalActions, reduce } from "../../src/index.js";
import { seats } from "./table.js";

const WEIGHTS = { build: 30, buy: 8, roll: 4, endTurn: 6, payDebt: 6, pass: 3, resign: 0.004, proposeTrade: 0.3 };

/** Hands out whole groups and uneven cash: unaided, random play hardly ever builds a hotel. */
function staged(state, chance) {
  const actions = state.players.map(({ cash }, seat) => ({
    type: "giveCash",
    seat,
    amount: chance.pick([40, 400, 1500, 9000, 20_000]) - cash,
  }));
  for (const place of state.rules.board.keys()) {
    const group = groupOf(state, place);
    if (group[0] !== place || chance.fraction() < 0.25) continue;
    const owner = chance.below(state.players.length);
    actions.push({ type: "setDeeds", deeds: group.map((place) => ({ place, owner })) });
  }
  return actions.reduce((state, action) => reduce(state, action).state, state);
}

function weighted(actions, chance) {
  const weightOf = ({ type }) => WEIGHTS[type] ?? 1 / actions.filter((other) => other.type === type).length;
  let left = chance.fraction() * actions.reduce((sum, action) => sum + weightOf(action), 0);
  return actions.find((action) => (left -= weightOf(action)) < 0) ?? actions[0];
}

/** The steps of a game played by random legal actions of any seat. `prepare` sees each state before `reduce` does. */
export function* randomSteps({ rules, players, seed }, length, prepare = (state) => state) {
  const chance = new Chance(seed + 1);
  let state = staged(createGame({ players: seats(players), rules, seed }), chance);
  for (let count = 0; count < length && state.phase.type !== "over"; count++) {
    const before = prepare(state);
    const meddler = chance.fraction() < 0.2 ? legalActions(before, chance.below(players)) : [];
    const action = weighted([...legalActions(before), ...meddler], chance);
    const result = reduce(before, action);
    if (!result.ok)
      throw new Error(`${JSON.stringify(action)} was listed, but refused: ${JSON.stringify(result.error)}`);
    yield { before, action, events: result.events, after: result.state };
    state = result.state;
  }
}
