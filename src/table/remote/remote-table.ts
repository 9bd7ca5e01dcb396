import type { GameView } from "../../engine/state.js";
import type { MonopolyGame } from "../../engine/variant.js";
import type { Rules } from "../../rules/rules.js";
import type { GameMessage, Reply, Request } from "../../wire/protocol.js";
import type { TableClient, TableSnapshot } from "../snapshot.js";
import { createStore } from "../store.js";

export interface RemoteTable {
  readonly client: TableClient;
  readonly update: (message: GameMessage) => void;
}

/** A server's game as a table. Each message brings the fields of the view that changed, and the rest are kept. */
export function remoteTable(
  game: MonopolyGame,
  rules: Rules,
  first: GameMessage,
  ask: (request: Request) => Promise<Reply>,
): RemoteTable {
  const { getSnapshot, subscribe, set } = createStore(snapshotOf(first, { rules }));
  return {
    client: {
      game,
      getSnapshot,
      subscribe,
      async act(action) {
        const { refusal, error } = await ask({ type: "act", action, revision: getSnapshot().revision });
        return error ? { code: "forbidden", reason: error.message, cause: error.code } : refusal;
      },
    },
    update(message) {
      const { revision, view } = getSnapshot();
      // After a reconnection, nothing may have been missed.
      if (message.revision !== revision) set(snapshotOf(message, message.change === "start" ? { rules } : view));
    },
  };
}

function snapshotOf(message: GameMessage, known: Partial<GameView>): TableSnapshot {
  const { revision, change, events, bots, botToMove } = message;
  const view = { ...known, ...message.view } as GameView;
  return { revision, change, view, events, faults: [], bots, botToMove, canUndo: false };
}
