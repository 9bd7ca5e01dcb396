import { takeStep } from "../core/agenda.js";
import type { Draft } from "../core/draft.js";
import type { Task } from "../state.js";
import { endlessLoop, STEP_BUDGET } from "./guards.js";
import type { RunningPlugin } from "./running.js";
import { carryOutVerb } from "./tasks.js";

/** The agenda's `playOn`, with the plug-ins' tasks and reactions among the engine's own. */
export function playOnWith(draft: Draft, pluginNamed: (id: string) => RunningPlugin): void {
  for (let steps = 0, hook = "steps"; ;) {
    if (draft.reactions) queueReactions(draft, draft.reactions);
    if (draft.waiting) return;
    const task = draft.takeTask();
    if (task?.type !== "plugin") {
      takeStep(draft, task);
      continue;
    }
    if (++steps > STEP_BUDGET - 100 && (task.verb === "next" || task.verb === "react" || task.verb === "chance")) {
      hook = `${{ next: "steps", react: "on", chance: "chances" }[task.verb]}.${task.name}`;
    }
    if (steps > STEP_BUDGET) throw endlessLoop(task.plugin, hook);
    carryOutVerb(draft, pluginNamed(task.plugin), task);
  }
}

/** Reactions keep the order of their events, and never cut into a decision: a bid or an offer must stay good while it stands. */
function queueReactions(draft: Draft, reactions: readonly Task[]): void {
  const { state } = draft;
  draft.reactions = undefined;
  if (draft.waiting) {
    const { type } = state.phase;
    if (type === "over") return;
    if (type === "roll" || type === "endTurn") draft.close();
  }
  const comesFirst = (task: Task) =>
    task.type === "open" || (task.type === "plugin" && task.verb === "react" && task.name !== "landed");
  const index = state.agenda.findLastIndex((task) => !comesFirst(task)) + 1;
  state.agenda = state.agenda.toSpliced(index, 0, ...reactions.toReversed());
}
