// Most front ends hold a state that has been through JSON, and so shares nothing with the one that the engine made.
import { library, medianRates, takeTurns } from "./harness.js";

const engine = await library("index");
const { createGame, reduce, viewOf, waitingFor } = engine;
const { bots } = await library("bots");
const { Chance } = await library("kit");

const PLAYERS = ["Ana", "Bia", "Caio", "Davi"].map((name) => ({ name }));

function move(state) {
  return reduce(state, bots.normal(viewOf(state), waitingFor(state)[0], new Chance(1), engine)).state;
}

/** Clones each state of a game of `normal` bots, and moves on the clone or on the original. */
export async function measure(target) {
  const states = [createGame({ players: PLAYERS, rules: { extends: "official", salary: 210 }, seed: 1 })];
  while (states.length < 500 && states.at(-1).phase.type !== "over") states.push(move(states.at(-1)));
  states.pop();
  await takeTurns(() => {
    for (const state of states) {
      const clone = JSON.parse(JSON.stringify(state));
      move(target === "clone" ? clone : state);
    }
    return states.length;
  });
}

export default async function run() {
  const [original, clone] = await medianRates(["original", "clone"].map((target) => ["clones.js", target]));
  console.log("| Clone a state, and move on | Moves a second | Cost |\n|---|--:|--:|");
  console.log(`| The original | ${Math.round(original).toLocaleString("en-US")} | 1 |`);
  console.log(`| The clone | ${Math.round(clone).toLocaleString("en-US")} | ${(original / clone).toFixed(1)} |`);
}
