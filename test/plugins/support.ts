import { defineVariant } from "../../src/index.js";
import { definePlugin } from "../../src/plugin/index.js";
import { table } from "../support/table.js";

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
