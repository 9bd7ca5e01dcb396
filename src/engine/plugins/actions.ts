// The two actions that are all a plug-in's. A game without hooks has no such move and no such outcome.
import { isPluginData } from "../../rules/plugins.js";
import { type ActionRule, isText } from "../core/action-rule.js";

export const plugin: ActionRule<"plugin"> = {
  fields: { plugin: isText, name: isText, data: isPluginData },
  check: (game, move, hooks) => (hooks ? hooks.checkMove(game, move) : { code: "malformedAction", field: "plugin" }),
  apply: (draft, move) => draft.hooks?.playMove(draft, move),
  candidates: (game, player, hooks) => hooks?.moves(game, player) ?? [],
};

export const forceChance: ActionRule<"forceChance"> = {
  traits: { setsChance: true },
  fields: { outcome: isText },
  check: (game, { outcome }, hooks) =>
    hooks ? hooks.checkOutcome(game, outcome) : { code: "malformedAction", field: "outcome" },
  apply: (draft, { outcome }) => draft.hooks?.forceOutcome(draft, outcome),
};
