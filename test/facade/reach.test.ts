import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, expect, test, vi } from "vitest";
import { createFacade } from "../../src/facade/index.js";
import { presets } from "../../src/index.js";
import { createRunner } from "../../src/script/index.js";
import { EVENTS, REFUSALS } from "../text/samples.js";

const reached = vi.hoisted(() => ({ events: new Set(), refusals: new Set(), cards: new Set() }));

// A wrapped game would start every script with its rules whole, so the engine is watched from underneath.
vi.mock("../../src/engine/reduce.js", async (original) => {
  const engine = await original();
  function reduceWith(hooks, state, action) {
    const result = engine.reduceWith(hooks, state, action);
    if (!result.ok) reached.refusals.add(result.error.code);
    for (const { type, deck, card } of result.events ?? []) {
      reached.events.add(type);
      if (type === "cardDrawn") reached.cards.add(state.rules.decks[deck][card - 1].text);
    }
    return result;
  }
  return { ...engine, reduceWith };
});

beforeAll(async () => {
  for (const file of readdirSync("acceptance-scripts").filter((name) => name.endsWith(".txt"))) {
    const text = readFileSync(`acceptance-scripts/${file}`, "utf8");
    await createRunner({ facade: createFacade() }).runText({ name: file, text });
  }
});

const missed = (all, seen) => [...new Set(all)].filter((each) => !seen.has(each));

test("the acceptance scripts reach every event", () => {
  expect(
    missed(
      EVENTS.map(({ type }) => type),
      reached.events,
    ),
  ).toEqual([]);
});

test("they reach every refusal but those that the facade answers first, and a variant's", () => {
  expect(
    missed(
      REFUSALS.map(({ code }) => code),
      reached.refusals,
    ),
  ).toEqual(["noSuchPlayer", "playerIsOut", "forbidden", "notInJail"]);
});

test.each(["course", "italian"])("they draw every card of %s", (preset) => {
  const { chance, chest } = presets[preset].decks;
  expect(
    missed(
      [...chance, ...chest].map(({ text }) => text),
      reached.cards,
    ),
  ).toEqual([]);
});
