import type { Game } from "boardgame.io";
import { type MatchState, toBoardgameIo } from "../../src/adapters/boardgame-io.js";

export const game: Game<MatchState> = toBoardgameIo();
