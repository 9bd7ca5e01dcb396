import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Catalogue, ExtraBuilding, GameView, PlayerAction, Seat } from "../../index.js";
import type { Business, PlaceDisplay, PromptOption, UserInterfaceConnector } from "../../table/index.js";
import type { Messages } from "../messages/index.js";

/** A dialog that a person has asked for, unlike those that the game's phase opens. */
export type Overlay =
  | { readonly type: "menu" }
  | { readonly type: "place"; readonly place: number }
  | { readonly type: "player"; readonly player: Seat }
  | { readonly type: "manage"; readonly seat: Seat; readonly business: Business }
  | { readonly type: "trade" | "counter" | "resign" | "giveUp"; readonly seat: Seat };

/** The game on show, and the ways to word it and to move in it. */
export interface Game {
  readonly view: GameView;
  readonly ui: UserInterfaceConnector;
  /** Named in the page's language. */
  readonly places: readonly PlaceDisplay[];
  /** Gives the style that paints an element in the colours of a street's group. */
  readonly groupPaint: (place: number) => Record<string, string | undefined>;
  /** The seats, still in the game, that this screen plays. */
  readonly mine: readonly Seat[];
  /** Those of them that have passed in the open auction. */
  readonly passed: readonly Seat[];
  readonly rejoin: (seat: Seat) => void;
  /** Whether the question is too new to be answered. */
  readonly settling: boolean;
  readonly t: Messages;
  /** With the wording of the game's plug-ins. */
  readonly language: Catalogue;
  /** The answers to a plug-in's question that are places, and so can be picked on the board. */
  readonly picks: readonly PromptOption[];
  /** The mark and the words for a plug-in's building. */
  readonly extra: (building: ExtraBuilding) => { readonly symbol: string; readonly text: string };
  readonly sum: (amount: number) => string;
  readonly name: (seat: Seat) => string;
  readonly names: (seats: readonly Seat[]) => string;
  /** Why no move can be made at all. */
  readonly blocked: string | undefined;
  /** The engine's reason for refusing a move, in words. */
  readonly whyNot: (action: PlayerAction) => string | undefined;
  readonly act: (action: PlayerAction, onAccepted?: () => void) => void;
  readonly show: (overlay: Overlay | undefined) => void;
}

export const GameContext = createContext<Game | undefined>(undefined);

export function useGame(): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error("No game is on show.");
  return game;
}
