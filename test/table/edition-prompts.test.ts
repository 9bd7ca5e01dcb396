import { expect, test } from "vitest";
import { describeAction, describeEvent, viewOf } from "../../src/index.js";
import { UserInterfaceConnector } from "../../src/table/index.js";
import { gameFor } from "../../src/variants/index.js";
import { table } from "../support/table.js";

const start = (edition) => table({ first: 0 }, gameFor(edition));
const labelsOf = ({ state }, language) =>
  new UserInterfaceConnector(state).prompt(0, language).options.map(({ label }) => label);

test("a blind tax shows its sum in no view, event, prompt or label, and hints at no choice", () => {
  const game = start("us2007");
  game.setCash(0, 1724);
  const events = game.roll(1, 3);
  const ui = new UserInterfaceConnector(viewOf(game.state));
  const prompts = ["en", "pt-BR", "it"].map((language) => ui.prompt(0, language));
  expect(JSON.stringify([ui.view, events, prompts, ui.decision(0)])).not.toMatch(/\b173\b|\$0/);
  expect(labelsOf(game)).toEqual(["Pay a flat $200", "Pay 10% of assets"]);
  expect(prompts[0].options.some(({ primary }) => primary)).toBe(false);
  game.play("payTax", { choice: "percent" });
  expect(game.cash()[0]).toBe(1724 - 173);
});

test("once the fine is due, no button takes it unasked; a prisoner who lacks it must throw", () => {
  const game = start("junior");
  game.act({ type: "putInJail", seat: 0 });
  expect(labelsOf(game)).toEqual(["Pay the $1 fine"]);
  game.setCash(0, 0);
  expect(labelsOf(game)).toContain("Roll the dice");
});

test("a plug-in's building is named where it goes up and comes down, and its rent is shown", () => {
  const game = start("mega");
  game.give(0, [48, 49, 51], { hotel: true });
  expect(labelsOf(game)).toContain("Build a skyscraper on Boardwalk ($200)");
  const events = game.play("plugin", { plugin: "megaBuildings", name: "skyscraper", data: 51 });
  const words = { plugins: gameFor("mega").plugins };
  expect(describeEvent(events.at(-1), game.state, words)).toBe("Boardwalk now has a hotel and a skyscraper.");
  expect(describeAction({ type: "sell", player: 0, place: 51 }, game.state, { ...words, extends: "it" })).toBe(
    "Vendi un grattacielo da Boardwalk",
  );
  expect(new UserInterfaceConnector(game.state).place(51).rent).toBe(3000);
});
