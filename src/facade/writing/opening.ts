import type { Definition } from "../../engine/plugins/definition.js";
import { type Setup, TOKENS } from "../../engine/setup.js";
import type { GameState } from "../../engine/state.js";
import type { MonopolyGame } from "../../engine/variant.js";
import { firstDifference } from "../../kit/json.js";
import type { Rules } from "../../rules/rules.js";
import { RULES_NAMES } from "../../variants/editions/index.js";
import { gameFor } from "../../variants/game-for.js";
import { BANK } from "../arguments.js";
import { type Call, call } from "./lines.js";

/** The same set-up, with names that fit in a script's list and tokens that the facade knows. */
export function scriptable(setup: Setup): Setup {
  const fits = (name: string) => name !== BANK && name === name.trim().normalize() && !/[,\p{Cc}]/u.test(name);
  const keepNames = setup.players.every(({ name }) => fits(name));
  const keepTokens = setup.players.every(({ token }) => token === undefined || TOKENS.some((known) => known === token));
  const players = setup.players.map(({ name, token }, seat) => ({
    name: keepNames ? name : `player${seat + 1}`,
    token: keepTokens ? token : undefined,
  }));
  return { ...setup, players };
}

/** `chooseRules` with the nearest preset or edition, and a `setRule` for each difference. */
export function ruleCalls(rules: Rules): Call[] {
  const differences = (preset: Rules) =>
    (Object.keys(rules) as (keyof Rules)[]).filter((option) => firstDifference(rules[option], preset[option]));
  const spellings = RULES_NAMES.flatMap((preset) => {
    const base = gameFor(preset).rules;
    // `setRule` can replace an edition's plug-ins, but not take them away.
    if (base.plugins && !rules.plugins) return [];
    return [
      [call("chooseRules", { preset }), ...differences(base).map((option) => setRuleCall(option, rules[option]))],
    ];
  });
  const length = (calls: readonly Call[]) => JSON.stringify(calls).length;
  return spellings.reduce((best, other) => (length(other) < length(best) ? other : best));
}

export function setRuleCall(option: string, value: unknown): Call {
  const isWord = typeof value === "string" && /^[a-z]+$/i.test(value) && !["true", "false", "null"].includes(value);
  return call("setRule", { option, value: isWord ? value : JSON.stringify(value) });
}

export function createCalls(
  { seed = 0 }: Setup,
  { players, rules, turn }: GameState,
  { plugins = [] }: MonopolyGame,
): Call[] {
  const create = call("createGame", {
    numPlayers: players.length,
    playerNames: players.map(({ name }) => name),
    tokenColors: players.map(({ token }) => token),
  });
  // Dice and cards are spelled out, so only dealt deeds and a plug-in's very first chance still depend on the seed.
  const startsByChance = plugins.some(({ on, chances }: Definition) => (on?.gameStarted ?? on?.turnStarted) && chances);
  const starter = turn.start?.player ? players[turn.start.player] : undefined;
  return [
    ...(rules.deedsDealt === 0 && !startsByChance ? [] : [call("chooseSeed", { seed })]),
    ...(starter ? [call("chooseStart", { playerName: starter.name })] : []),
    create,
  ];
}
