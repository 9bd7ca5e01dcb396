import { expect, test } from "vitest";
import { isWayForward } from "../../src/engine/core/rulebook.js";
import { defineVariant, describeEvent, InputError, loadGame, saveGame, waitingFor } from "../../src/index.js";
import { Chance } from "../../src/kit/index.js";
import { isRecord } from "../../src/kit/json.js";
import { firstViolation } from "../../src/kit/violation.js";
import { problemsOf } from "../support/problems.js";
import { situations } from "./situations.js";

const engine = defineVariant();

/** The save of a state with the field at a dotted path replaced, or removed for `undefined`. */
function damaged(state, changes) {
  const save = JSON.parse(JSON.stringify({ format: "monopoly-accept/save", version: 1, state }));
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split(".");
    keys.slice(0, -1).reduce((part, key) => part[key], save.state)[keys.at(-1)] = value;
  }
  return JSON.stringify(save);
}

// prettier-ignore
test.each([
  ["start", { "players.1.cash": -5 }, "state.players[1].cash: must be a whole number from 0"],
  ["start", { "players.1.name": "Ana" }, "state.players: two have the same name"],
  ["start", { "players.0.position": 40 }, "state.players[0].position: must be a whole number from 0 to 39"],
  ["start", { "players.0.deeds": [1] }, "disagree on who owns Mediterranean Avenue"],
  ["start", { "bank.houses": 31 }, "the bank has 31 and 12, of a stock of 32 and 12"],
  ["start", { "secrets.chest": [] }, "chest card 1 is in 0 places"],
  ["start", { "phase.player": 1 }, "the game waits for Bia in Ana's turn"],
  ["start", { "turn.player": 3 }, "state.turn.player: must be a whole number from 0 to 2"],
  ["start", { "phase.type": "rol" }, 'did you mean "roll"?'],
  ["start", { memo: undefined }, "state.memo: is missing"],
  ["start", { "rules.salary": undefined }, "state.rules.salary: is missing"],
  ["start", { "rules.extends": "course" }, "state.rules.extends: is not known"],
  ["start", { "rules.decks.chance.1.to": "Nowhere" }, "state.rules.decks.chance[1]:"],
  ["debt", { "agenda.0.payment.from": "pot" }, "state.agenda[0]: only a player can owe money"],
  ["debt", { "phase.payment.from": 2 }, "state.phase: the debt is another player's"],
  ["jailFine", { "phase.payment.to": 1 }, "state.phase: a jailFine payment cannot be owed to a player"],
  ["auction", { "phase.bids.1.amount": 70 }, "the bids must run from the highest down"],
  ["estateAuction", { "agenda.0.place": 0 }, "state.agenda[0]: Go cannot be owned"],
  ["shortage", { "phase.bidders": [1, 2, 0] }, "Caio bids for a house, but has nowhere to put it"],
  ["trade", { "phase.trade.give.deeds": [37] }, "the offer could not have been made (notOwner)"],
  ["endTurn", { "rules.explicitEndTurn": false }, "the game waits for Ana, who has no move"],
  ["card", { "players.0.position": 10, "players.0.inJail": true }, "no chance card is drawn on Jail"],
])("a save at %s with %o is refused with the cause", (name, changes, cause) => {
  expect(problemsOf(() => loadGame(damaged(situations[name], changes)))).toEqual([expect.stringContaining(cause)]);
});

function* fieldsOf(value, path = []) {
  if (path.length > 0) yield [path.join("."), value];
  if (isRecord(value)) for (const [key, part] of Object.entries(value)) yield* fieldsOf(part, [...path, key]);
}

const WORDS = ["bank", "pot", "house", "hotel", "chance", "chest", "roll", "endTurn", "purchase", "mortgagedDeed"];
const states = Object.values(situations);
const phases = states.map(({ phase }) => phase);
const tasks = [...states.flatMap(({ agenda }) => agenda), ...phases.map((phase) => ({ type: "open", phase }))];

/** Junk, which tries the shape; and near misses and other games' parts, which pass it and try the sense. */
function replacements(path, value) {
  const junk = [undefined, null, "x", -1, 0.5, 1e16, {}];
  if (path === "phase") return phases;
  if (path === "agenda")
    return tasks.flatMap((task) => [
      [task, ...value],
      [...value, task],
    ]);
  if (typeof value === "boolean") return [!value, null];
  if (Array.isArray(value)) return [...junk, [], value.slice(1), value.toReversed(), [...value, value[0] ?? 1]];
  if (isRecord(value)) return junk;
  return [...junk, 0, 1, 2, 3, 5, 10, 39, 40, 1e15, ...(typeof value === "string" ? WORDS : ["bank", "pot", "house"])];
}

/** What the game can be told next, with the referee's word where it waits for one. */
function movesOf(state) {
  const { phase, secrets } = state;
  if (phase.type === "dice") return [{ type: "supplyDice", dice: [3, 4] }];
  if (phase.type === "card") return [{ type: "supplyCard", card: secrets[phase.deck][0] }];
  for (const seat of waitingFor(state)) {
    if (!engine.legalActions(state, seat).some(isWayForward)) throw new Error(`Seat ${seat} is stuck`);
  }
  return state.players.flatMap((_, seat) => engine.legalActions(state, seat));
}

function play(before, action) {
  const { state: after, events, error } = engine.reduce(before, action);
  const fault = error?.code ?? firstViolation(engine.invariants, after, { before, action, events, after })?.message;
  if (fault) throw new Error(`${JSON.stringify(action)}: ${fault}`);
  for (const event of events) describeEvent(event, after);
  return after;
}

/** Tries every move that is open, and then plays on until the work left in the save is well done. */
function playOn(start, chance) {
  for (const action of movesOf(start)) play(start, action);
  let state = start;
  for (let count = 0; count < 12 && state.phase.type !== "over"; count++) {
    const moves = movesOf(state);
    state = play(
      state,
      chance.fraction() < 0.85 ? chance.pick(moves.filter(isWayForward).slice(0, 2)) : chance.pick(moves),
    );
  }
  return state;
}

test.each(Object.keys(situations))("a save at %s, damaged field by field, is refused or plays on soundly", (name) => {
  const state = situations[name];
  const chance = new Chance(Object.keys(situations).indexOf(name));
  const outcomes = { refused: 0, played: 0 };
  for (const [path, original] of fieldsOf(state)) {
    for (const value of replacements(path, original)) {
      // All of what differs from one situation to the next, and a sample of the rest unless THOROUGH is set.
      const share = /^(phase|agenda)/.test(path) ? 1 : /^(turn|bank|players|rules\.\w+$)/.test(path) ? 0.06 : 0.006;
      if (!process.env.THOROUGH && chance.fraction() >= share) continue;
      let loaded;
      try {
        loaded = loadGame(damaged(state, { [path]: value }));
        playOn(loaded, chance);
        outcomes.played++;
      } catch (cause) {
        if (loaded || !(cause instanceof InputError)) throw new Error(`${path} = ${JSON.stringify(value)}`, { cause });
        outcomes.refused++;
      }
    }
  }
  expect(Math.min(outcomes.refused, outcomes.played)).toBeGreaterThan(10);
});

test.each(Object.keys(situations))("whatever follows from %s can be saved and loaded", (name) => {
  for (const action of movesOf(situations[name])) {
    const state = play(situations[name], action);
    expect(loadGame(saveGame(state))).toEqual(state);
  }
});
