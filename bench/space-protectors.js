// One step of examples/space-protectors, as a share of a 60 Hz frame. Painting is the browser's, and is left out.
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { medianRates, takeTurns } from "./harness.js";

const SIZES = [60, 600, 1200];
const STEPS = 60;

/** The example is TypeScript and is not in dist, so it is bundled as it is for its page. */
function loadExample() {
  const contents = ["rules/game", "rules/tree", "computer"].map((name) => `export * from "./${name}.js";`).join("");
  const resolveDir = fileURLToPath(new URL("../examples/space-protectors", import.meta.url));
  const [bundle] = buildSync({
    stdin: { contents, resolveDir },
    bundle: true,
    format: "esm",
    write: false,
  }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);
}

/** Steps a second on a screen that is kept full, with the computer flying, shooting and shielding both ships. */
export async function measure(size) {
  const { game, playStep, pointsOf, computerActions } = await loadExample();
  const maxBodies = Number(size);
  const parameters = {
    maxBodies,
    asteroidRate: 120,
    crystalRate: 30,
    crystalsPerLevel: 600,
    spareLives: 99,
    driftSpeed: 40,
  };
  const step = (state) =>
    playStep(state, [...computerActions(state, "blue"), ...computerActions(state, "orange")]).state;

  let full = game.createGame({ seed: 1, parameters });
  for (let steps = 0; steps < 20 * STEPS; steps++) full = step(full);
  await takeTurns(() => {
    let state = full;
    for (let steps = 0; steps < STEPS; steps++) state = step(state);
    const isFull = pointsOf(state.field).length >= 0.99 * maxBodies;
    if (!isFull || game.legalActions(state).length === 0) throw new Error("The game ended, or its screen is not full");
    return STEPS;
  });
}

export default async function run() {
  const rates = await medianRates(SIZES.map((size) => ["space-protectors.js", String(size)]));
  console.log("| Asteroids and crystals | Milliseconds a step | Share of a 60 Hz frame |\n|--:|--:|--:|");
  for (const [index, rate] of rates.entries()) {
    console.log(`| ${SIZES[index]} | ${(1000 / rate).toFixed(2)} | ${((100 * 60) / rate).toFixed(1)}% |`);
  }
}
