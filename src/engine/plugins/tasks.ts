// What each verb does when its time comes. A task's data is as `Verbs` wrote it, or a save has been checked to hold it.
import type { Json } from "../../kit/json.js";
import type { MoveCard } from "../../rules/cards.js";
import type { Draft } from "../core/draft.js";
import { moveDeed, pay, setExtra, setMortgaged } from "../core/holdings.js";
import { deedAt, missing, playerAt } from "../core/lookup.js";
import { checkGroupIsBare } from "../property/mortgage.js";
import { isOut, playersIn } from "../seats.js";
import type { Seat, Task } from "../state.js";
import { countThrow } from "../turn/dice.js";
import { finish } from "../turn/ending.js";
import { release, sendToJail } from "../turn/jail.js";
import { land } from "../turn/landing.js";
import { walk } from "../turn/movement.js";
import type { Happening } from "./definition.js";
import type { PluginGame } from "./game.js";
import type { RunningPlugin } from "./running.js";

export type PluginTask = Extract<Task, { type: "plugin" }>;

/** What a plug-in's task does. Saves store these words, so none may be renamed. */
export type Verb =
  | "react"
  | "tell"
  | "moveDeed"
  | "end"
  | "next"
  | "countDoubles"
  | "move"
  | "moveTo"
  | "land"
  | "sendToJail"
  | "build"
  | "skipThrow"
  | "ask"
  | "chance";

export function carryOutVerb(draft: Draft, plugin: RunningPlugin, task: PluginTask): void {
  const { player, name, data } = task;
  const verb = task.verb as Verb;
  const { state } = draft;
  // These four are about the game, and go on without their player.
  if (verb === "react") return react(draft, plugin, player, data as unknown as Happening);
  if (verb === "tell") return draft.emit({ type: "plugin", player, plugin: plugin.id, name, data });
  if (verb === "moveDeed") return giveDeed(draft, ...(data as [number, Seat | null]));
  if (verb === "end") return end(draft, plugin, name, data as Seat[]);
  if (isOut(state, player)) return;

  switch (verb) {
    case "next":
      return runStep(draft, plugin, player, name, data);
    case "countDoubles":
      return countThrow(draft, player, true) ? runStep(draft, plugin, player, name, data) : undefined;
    case "move":
    case "moveTo":
      return move(draft, player, verb, ...(data as [number, boolean, boolean]));
    case "land": {
      const [place, card] = data as [number, MoveCard | null];
      return playerAt(state, player).position === place ? land(draft, player, card ?? undefined) : undefined;
    }
    case "sendToJail":
      return playerAt(state, player).inJail ? undefined : sendToJail(draft, player, "plugin");
    case "build":
      return build(draft, task, ...(data as [number, number]));
    case "skipThrow":
      return skipThrow(draft, player);
    case "ask":
      return draft.open({ type: "plugin", player, plugin: plugin.id, name, data: data as Json[] });
    case "chance":
      return takeChance(
        draft,
        plugin,
        player,
        name,
        (data as string[] | null) ?? plugin.part("chances", name).outcomes,
      );
    default:
      return missing(`verb ${String(verb satisfies never)}`);
  }
}

export function queue(draft: Draft, tasks: readonly Task[]): void {
  if (tasks.length > 0) draft.schedule(tasks);
}

export function runStep(draft: Draft, plugin: RunningPlugin, player: Seat, name: string, data: Json): void {
  queue(
    draft,
    plugin.run("steps", name, draft, player, (game) => plugin.part("steps", name)(game, plugin.readOnly(data))),
  );
}

function react(draft: Draft, plugin: RunningPlugin, about: Seat, event: Happening): void {
  const { state } = draft;
  const player = isOut(state, about) ? (playersIn(state, state.turn.player)[0] ?? about) : about;
  const reaction = plugin.definition.on?.[event.type] as ((game: PluginGame, event: Happening) => void) | undefined;
  queue(
    draft,
    plugin.run("on", event.type, draft, player, (game) => reaction?.(game, plugin.readOnly(event))),
  );
}

function move(draft: Draft, player: Seat, verb: Verb, where: number, salary: boolean, lands: boolean): void {
  const { position, inJail } = playerAt(draft.state, player);
  const { length } = draft.state.deeds;
  if (inJail) release(draft, player, "plugin");
  walk(draft, player, verb === "move" ? where : (where - position + length) % length || length, "plugin", salary);
  if (lands) land(draft, player);
}

function giveDeed(draft: Draft, place: number, to: Seat | null): void {
  const { state } = draft;
  if (deedAt(state, place).owner === to || (to !== null && isOut(state, to)) || checkGroupIsBare(state, place)) return;
  if (to === null) setMortgaged(draft, place, false, "plugin");
  moveDeed(draft, place, to, "plugin");
}

function build(draft: Draft, { player, plugin, name }: PluginTask, place: number, cost: number): void {
  const { owner, mortgaged, extra } = deedAt(draft.state, place);
  if (owner !== player || mortgaged || extra || playerAt(draft.state, player).cash < cost) return;
  pay(draft, { from: player, to: "bank", amount: cost, reason: "building", place });
  setExtra(draft, place, { plugin, name, cost }, "built");
}

function skipThrow(draft: Draft, player: Seat): void {
  if (player !== draft.state.turn.player) return;
  const turn = draft.turn();
  turn.hasThrown = true;
  turn.throwDue = false;
}

function end(draft: Draft, { id }: RunningPlugin, name: string, named: readonly Seat[]): void {
  const winners = playersIn(draft.state).filter((seat) => named.includes(seat));
  if (winners.length > 0) finish(draft, { winners, reason: "plugin", ending: { plugin: id, name, data: null } });
}

/** As with the dice: what is queued comes first, and then the referee's word or the seed's. */
function takeChance(
  draft: Draft,
  plugin: RunningPlugin,
  player: Seat,
  name: string,
  outcomes: readonly string[],
): void {
  const { outcomes: queued, manualDice } = draft.state.secrets;
  const index = queued ? queued.findIndex((outcome) => outcomes.includes(outcome)) : -1;
  if (queued && index >= 0) draft.secrets().outcomes = queued.toSpliced(index, 1);
  else if (manualDice)
    return draft.open({ type: "plugin", player, plugin: plugin.id, name, data: [...outcomes], byChance: true });
  const outcome = index >= 0 ? queued?.[index] : outcomes[(draft.fraction() * outcomes.length) | 0];
  playOutcome(draft, plugin, player, name, outcome ?? missing("outcome"));
}

export function playOutcome(draft: Draft, plugin: RunningPlugin, player: Seat, name: string, outcome: string): void {
  draft.emit({ type: "plugin", player, plugin: plugin.id, name, data: outcome, byChance: true });
  queue(
    draft,
    plugin.run("chances", name, draft, player, (game) => plugin.part("chances", name).play(game, outcome)),
  );
}
