import assert from "node:assert/strict";
import { library, medianRates, printRates, takeTurns } from "./harness.js";
import { BASELINES, kept } from "./mini-game.js";

const { createGame, legalActions, reduce } = await library("index");

const GAMES = 40;
const PLAYERS = ["Ana", "Bia", "Caio", "Davi"].map((name) => ({ name }));

/** Builds and lifts mortgages while it has cash to spare, bids up to the price, and otherwise moves the game on. */
function choose(state) {
  const actions = legalActions(state);
  const { cash } = state.players[actions[0].player];
  const invest = cash > 400 ? actions.find(({ type }) => type === "build" || type === "unmortgage") : undefined;
  return invest ?? actions.filter(({ type }) => type === "bid")[1] ?? actions[0];
}

/** A whole four-player game, to its last player or its 200th round. */
function record(rules, seed) {
  const start = createGame({ players: PLAYERS, rules, seed });
  const actions = [];
  let end = start;
  while (end.phase.type !== "over") {
    actions.push(choose(end));
    end = reduce(end, actions.at(-1)).state;
  }
  return { start, actions, end };
}

function replay({ start, actions }) {
  let state = start;
  for (const action of actions) state = (kept.result = reduce(state, action)).state;
  return state;
}

export async function measure(preset) {
  const { rules } = createGame({ players: PLAYERS, rules: { extends: preset, roundLimit: 200 } });
  const games = Array.from({ length: GAMES }, (_, seed) => record(rules, seed));
  await takeTurns((batch) => (replay(games[batch % GAMES]), games[batch % GAMES].actions.length));
  for (const game of games) assert.deepEqual(replay(game), game.end);
}

export default async function run() {
  const baselines = Object.keys(BASELINES);
  const presets = ["course", "official"];
  const rates = await medianRates([
    ...presets.map((name) => ["reduce.js", name]),
    ...baselines.map((name) => ["baselines.js", name]),
  ]);
  const names = [
    ...presets.map((name) => `\`reduce\`, whole \`${name}\` games`),
    ...baselines.map((name) => `Mini game, ${name}`),
  ];
  const rows = names.map((name, index) => [name, rates[index]]);
  printRates("Actions a second", rows, rates[presets.length + baselines.indexOf("immer")]);
}
