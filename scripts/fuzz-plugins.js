// Checks the plug-ins that ship, each alone and then in random mixes with random settings, over random rule sets, until a
// million actions are played: npm run fuzz:plugins [-- ACTIONS [SEED]]
import { defineVariant, loadGame, saveGame } from "../dist/index.js";
import { Chance } from "../dist/kit.js";
import { anyRules, anySetup, checkRules } from "../dist/testing.js";
import * as variants from "../dist/variants.js";

const [goal = 1_000_000, firstSeed = 0] = process.argv.slice(2).map(Number);
const SHIPPED = Object.values(variants).filter(({ id }) => id);
const setups = anySetup(anyRules());

function withRandomSettings(plugin, chance) {
  const anyLike = (value) => (typeof value === "boolean" ? chance.pick([true, false]) : chance.below(2 * value + 1));
  return plugin(
    Object.fromEntries(Object.entries(plugin.settings ?? {}).map(([name, value]) => [name, anyLike(value)])),
  );
}

/** Saving is slow, so only the states in the middle of a plug-in's move are put through it. */
const savesOpen = (gameOf) => ({
  name: "savesOpen",
  state(state) {
    if ([state.phase, ...state.agenda].some(({ type }) => type === "plugin" || type === "cardChoice"))
      loadGame(saveGame(state), gameOf());
  },
});

const counts = Object.fromEntries(SHIPPED.map(({ id }) => [id, { alone: 0, mixed: 0 }]));
const total = { actions: 0, games: 0, mixes: new Set() };
for (let seed = firstSeed; total.actions < goal; seed++) {
  const chance = new Chance(seed);
  const isAlone = seed % 4 === 0;
  const mix = chance.shuffle(SHIPPED).slice(chance.below(SHIPPED.length - 1));
  // Only one plug-in may take over the throw.
  const playable = mix.filter((plugin) => !plugin.throw || plugin === mix.find((other) => other.throw));
  const chosen = isAlone ? [SHIPPED[(seed / 4) % SHIPPED.length]] : playable;
  const plugins = chosen.map((plugin) => withRandomSettings(plugin, chance));
  const game = defineVariant({ rules: "official", plugins, invariants: [savesOpen(() => game)] });
  const { actions, runs } = checkRules(game, { setups, seed, runs: 40, steps: 400 });
  for (const { id } of chosen) counts[id][isAlone ? "alone" : "mixed"] += actions;
  if (!isAlone) total.mixes.add(chosen.map(({ id }) => id).join());
  total.actions += actions;
  total.games += runs;
  console.error(`seed ${seed}: ${total.actions.toLocaleString("en-US")} actions so far`);
}
console.table(counts);
console.log(
  `Nothing found in ${total.actions.toLocaleString("en-US")} actions over ${total.games.toLocaleString("en-US")} games and ${total.mixes.size} mixes.`,
);
