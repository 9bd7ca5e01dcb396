import { expectTypeOf } from "vitest";
import type { GameState, GameView, Situation } from "../../src/index.js";

expectTypeOf<GameState>().not.toExtend<GameView>();
expectTypeOf<GameView>().not.toExtend<GameState>();
expectTypeOf<GameState | GameView>().toExtend<Situation>();
