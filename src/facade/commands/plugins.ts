import type { ActionOf } from "../../engine/actions.js";
import { partOf } from "../../engine/plugins/definition.js";
import { moveNamed } from "../../engine/plugins/moves.js";
import { usableHooks } from "../../engine/plugins/naming.js";
import type { RunningPlugin } from "../../engine/plugins/running.js";
import { isEqual, isRecord, type Json } from "../../kit/json.js";
import { didYouMean } from "../../kit/suggest.js";
import type { PluginSettings } from "../../rules/rules.js";
import { param } from "../../script/index.js";
import { placeListed, playerName, seatNamed } from "../arguments.js";
import { interject, WRONG_VARIANT } from "../messages.js";
import type { ScriptedGame } from "../scripted-game.js";
import { command, gameCommand } from "../session.js";
import { valueOf } from "./rules.js";

const pluginId = param.text("plugin", "A plug-in's id.");
const argument = (name: string) =>
  param.optional(param.text(name, "The choice; or one part of it, if it has several."));
const hooksIn = ({ engine, state }: ScriptedGame) => usableHooks(engine, state.rules);

/** A name that the game lacks is a fault in the script, which no `attempt` passes over. */
function unknown(what: string, name: string, known: readonly string[], ifNone = WRONG_VARIANT): never {
  const choice = known.length > 0 ? `; it has ${known.join(", ")}` : ifNone;
  throw new Error(`This game has no ${what} "${name}"${didYouMean(name, known) || choice}`);
}

/** A move by its name, or by `plugin.name` where two plug-ins have one name. */
function moveCalled(game: ScriptedGame, word: string): { plugin: RunningPlugin; name: string } {
  const moves = (hooksIn(game)?.plugins ?? []).flatMap((plugin) =>
    Object.keys({ ...plugin.definition.actions, ...plugin.definition.decisions }).map((name) => ({ plugin, name })),
  );
  const [move, other] = moves.filter(({ plugin, name }) => word === name || word === `${plugin.id}.${name}`);
  if (move && other)
    throw new Error(
      `Two plug-ins have a move "${word}"; write ${move.plugin.id}.${word} or ${other.plugin.id}.${word}`,
    );
  return (
    move ??
    unknown(
      "plug-in move",
      word,
      moves.map(({ name }) => name),
    )
  );
}

/** The values in a choice, in order, as a script writes them. */
function wordsOf(data: Json): string[] {
  return typeof data === "object" ? Object.values(data ?? {}).flatMap(wordsOf) : [String(data)];
}

export const pluginCommands = {
  choosePlugin: command({
    doc: "Makes the next `createGame`, and that one alone, play with a plug-in that ships. It also gives settings to one of the run's variant.",
    params: [pluginId, param.optional(param.list("settings", "As in `{fromStart:true}`."))],
    run(session, id, items) {
      const settings = Object.fromEntries(
        (items ?? []).map((item) => item.split(/:(.*)/s)).map(([name = "", text = "true"]) => [name, valueOf(text)]),
      );
      session.next = { ...session.next, plugins: { ...session.next.plugins, [id]: settings as PluginSettings } };
    },
  }),

  act: gameCommand({
    doc: "A player makes a plug-in's action, or answers its decision. A place is given by its number or its name.",
    params: [
      playerName,
      param.text("move", "The name of the action or the decision."),
      argument("first"),
      argument("second"),
      argument("third"),
    ],
    run(game, who, word, ...args) {
      const player = seatNamed(game.state, who);
      const { plugin, name } = moveCalled(game, word);
      const given = args.filter((text) => text !== undefined);
      const [first] = given;
      const offered = [game.actual, game.state].flatMap((state) => plugin.hooks.moves(state, player));
      const isMeant = (move: ActionOf<"plugin">) =>
        move.plugin === plugin.id &&
        move.name === name &&
        (JSON.stringify(move.data) === first || isEqual(wordsOf(move.data), given));
      const choosesPlace = moveNamed(plugin.definition, name)?.choosesPlace && first !== undefined;
      // A choice that is not on offer goes to the engine all the same, which knows why it is refused.
      const data = choosesPlace
        ? placeListed(game.state, first)
        : (offered.find(isMeant) ?? { data: first ?? null }).data;
      interject(game, { type: "plugin", player, plugin: plugin.id, name, data });
    },
  }),

  forceChance: gameCommand({
    doc: "Queues an outcome for the next of a plug-in's chances that can have it. A chance with none queued goes by the seed.",
    params: [param.text("outcome", "One of the outcomes that the plug-in names.")],
    run(game, outcome) {
      const outcomes = hooksIn(game)?.outcomes() ?? [];
      if (!outcomes.includes(outcome)) unknown("outcome of chance", outcome, outcomes);
      interject(game, { type: "forceChance", outcome });
    },
  }),

  getPluginState: gameCommand({
    doc: "The state of a plug-in, or one field of it. A list of plain values is written as a list, and anything deeper as JSON.",
    params: [pluginId, param.optional(param.text("field", "A field of its state."))],
    run({ state: { plugins = {} } }, id, field) {
      const partIn = (parts: Json, name: string, what: string, ifNone?: string) => {
        const fields = (isRecord(parts) ? parts : {}) as Readonly<Record<string, Json>>;
        const part = partOf(fields, name);
        return part === undefined ? unknown(what, name, Object.keys(fields), ifNone) : part;
      };
      const state = partIn(plugins, id, "state of a plug-in");
      const value = field === undefined ? state : partIn(state, field, `field of ${id}'s state`, "");
      return isRecord(value) && (!Array.isArray(value) || value.some(isRecord)) ? JSON.stringify(value) : value;
    },
  }),
};
