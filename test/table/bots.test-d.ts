import type { GameView, PlayerAction } from "monopoly-accept";
import { type AsyncBot, type Bot, bots, type Engine } from "monopoly-accept/bots";
import type { Chance } from "monopoly-accept/kit";
import { createTable, type Seating } from "monopoly-accept/table";
import { expectTypeOf } from "vitest";

declare const given: [GameView, number, Chance, Engine];
declare const seating: Seating;
declare const remote: AsyncBot;

// What released programs do with a bot needs no `await`.
expectTypeOf(bots.normal(...given)).toEqualTypeOf<PlayerAction>();
if (typeof seating === "function") expectTypeOf(seating(...given)).toEqualTypeOf<PlayerAction>();

createTable(
  { players: [] },
  {
    bots: [
      seating,
      remote,
      (_view, player) => ({ type: "roll", player }),
      async (_view, player, _chance, { signal }) => {
        expectTypeOf(signal).toEqualTypeOf<AbortSignal>();
        return { type: "roll", player };
      },
    ],
  },
);

// @ts-expect-error: only a table waits for a promise.
export const immediate: Bot = remote;
