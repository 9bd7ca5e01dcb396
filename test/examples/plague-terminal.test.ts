import { spawnSync } from "node:child_process";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { SPECIES, VEHICLES, WEAPONS } from "../../examples/plague/catalogue.js";
import { createGame } from "../../examples/plague/game.js";
import { play } from "../../examples/plague/play.js";
import { drawWorld } from "../../examples/plague/text.js";

const start = createGame({ width: 5, height: 3, seed: 1, edition: "classic" });

async function playing(world, answers) {
  const said = [];
  const end = await play(world, { ask: async () => answers.shift(), say: (text) => said.push(text) });
  return { end, screen: said.join("\n") };
}

const node = (args, input = "") => spawnSync(process.execPath, args, { input, encoding: "utf8" });
const run = (args, input) => node(["node_modules/jiti/lib/jiti-cli.mjs", "examples/plague/main.ts", ...args], input);

test("every icon is one character, two columns wide", () => {
  for (const { icon } of [SPECIES, WEAPONS, VEHICLES].flatMap(Object.values)) {
    expect([[...icon].length, stringWidth(icon)], icon).toEqual([1, 2]);
  }
});

test("a territory shows its colony, and the player or an item", () => {
  const colonies = { a1: { species: "ant", size: 3 }, c2: { species: "dragon", size: 1 } };
  expect(drawWorld({ ...start, colonies, items: { a1: "broom", c2: "sword" } }).slice(0, 8)).toEqual([
    "     a    b    c    d    e",
    "   --------------------------",
    " 1 |🐜🐜|    |    |    |    |",
    "   |🐜🧹|    |    |    |    |",
    "   --------------------------",
    " 2 |    |    |🐉  |    |    |",
    "   |    |    |  🧑|    |    |",
    "   --------------------------",
  ]);
});

test("wrong input is explained, and costs no turn", async () => {
  const { end, screen } = await playing(start, ["a1", "north", "f1", "help", "quit", "b2"]);
  expect(end).toBe(start);
  expect(screen).toContain("That territory is out of reach. From c2, 👣 foot goes 1 step.");
  expect(screen).toContain("There is no such territory. Type a column and a row, such as b2.");
});

test.each([
  ["Y", "sword"],
  ["no", "hand"],
])("the answer %s to an item leaves the player with the %s", async (answer, weapon) => {
  const { end, screen } = await playing({ ...start, items: { b2: "sword" } }, [" B2 ", "maybe", answer]);
  expect(end).toMatchObject({ turns: 1, player: { at: "b2", weapon } });
  expect(screen).toContain("Type y to take it, or n to leave it.");
});

test("the blow is told before an item is offered", async () => {
  const colonies = { b2: { species: "dragon", size: 1, founded: 0 } };
  const { screen } = await playing({ ...start, colonies, items: { b2: "sword" } }, ["b2"]);
  expect(screen).toContain("Your hand is useless against dragons.");
});

test("the command plays a piped game to its end, and alike from the same seed", () => {
  const [first, second] = [1, 2].map(() => run(["--seed", "7"], "\nn\n".repeat(200)));
  expect(first).toMatchObject({ status: 0, stderr: "", stdout: second.stdout });
  expect(first.stdout).toMatch(/The plagues have won\.\nFinal score: \d+\. The seed was 7\.\n$/);
});

test("the command gives the score when its input ends", () => {
  expect(run(["--seed", "7"], "d3\n")).toMatchObject({ status: 0, stdout: expect.stringContaining("Final score: 1.") });
});

test.each([
  [["--width", "wide"], "from 2 to 26"],
  [["--seed", "1.5"], "The seed must be a whole number"],
  [["--fast"], "Unknown option '--fast'"],
])("the command refuses %j", (args, message) => {
  expect(run(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("the command line runs the scripts against the facade", () => {
  const args = ["bin/monopoly-accept.js", "acceptance-scripts/plague", "--facade", "examples/plague/facade.ts"];
  expect(node(args)).toMatchObject({ status: 0, stdout: expect.stringContaining(" passed, 0 failed") });
});
