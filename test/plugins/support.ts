import { defineVariant } from "../../src/index.js";
import { definePlugin } from "../../src/plugin/index.js";
import * as variants from "../../src/variants/index.js";
import { table } from "../support/table.js";

/** The plug-ins that ship, by their ids. */
export const shipped = Object.fromEntries(Object.entries(variants).filter(([, { id }]) => id));

/** The edition that a plug-in is a part of, if any. */
export const editionOf = (id) =>
  Object.values(variants).find(({ plugins }) => plugins?.some((named) => named.id === id));

/** Those that can all be played together: Mega has a speed die of its own, and Junior ends at the first debt. */
export const MIXABLE = Object.keys(shipped).filter((id) => id !== "megaMoves" && id !== "juniorRules");

export const rulesWith = (...ids) => ({ extends: "official", plugins: Object.fromEntries(ids.map((id) => [id, {}])) });

export const gameWith = (parts, rules = "official") =>
  defineVariant({ rules, plugins: [definePlugin({ id: "mine", ...parts })] });

/** A table whose plug-in has the one action `go`, and these other parts. */
export function trying(play, parts = {}, setup = {}) {
  const game = gameWith({ ...parts, actions: { go: { play } } });
  const at = table({ players: 3, ...setup }, game);
  const answer = (name, data = null) => at.play("plugin", { plugin: "mine", name, data });
  return Object.assign(at, { game, answer, go: () => answer("go") });
}

export const typesOf = (events) => events.map(({ type, name }) => name ?? type);
