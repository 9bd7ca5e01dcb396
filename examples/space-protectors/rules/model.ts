import type { ChancePosition } from "monopoly-accept/kit";
import type { Disc, Point, Ray } from "./geometry.js";
import type { Parameters } from "./parameters.js";
import type { Tree } from "./tree.js";

export const PLAYERS = ["blue", "orange"] as const;
export type Player = (typeof PLAYERS)[number];

export const CONTROLS = ["left", "right", "thrust", "brake", "phaser", "shield"] as const;
export type Control = (typeof CONTROLS)[number];

export const rivalOf = (player: Player): Player => (player === "blue" ? "orange" : "blue");

/** An asteroid or a crystal. Velocities are in pixels a second. */
export interface Body extends Disc {
  readonly id: number;
  readonly kind: "asteroid" | "crystal";
  readonly mass: number;
  readonly velocity: Point;
}

export interface Ship extends Ray {
  readonly velocity: Point;
  readonly score: number;
  /** The one in use and the spare ones. At 0 the ship is out. */
  readonly lives: number;
  /** How many lives its score has earned, so that none is earned twice. */
  readonly livesEarned: number;
  /** The controls used since the last step. Each works once a step. */
  readonly used: readonly Control[];
  /** Steps until the phaser is ready. */
  readonly reload: number;
  /** Steps until the shield falls. */
  readonly shield: number;
  /** Steps until the shield can be raised again. */
  readonly recharge: number;
  /** Steps until asteroids can hit the ship again. */
  readonly grace: number;
}

/** A phaser shot, placed by its tail. */
export interface Beam extends Ray {
  readonly player: Player;
}

export interface Setup {
  readonly seed: number;
  readonly parameters?: Readonly<Record<string, number>>;
}

export interface State {
  readonly parameters: Parameters;
  readonly chance: ChancePosition;
  readonly level: number;
  /** How many are still to be collected in this level. */
  readonly crystalsLeft: number;
  readonly ships: Readonly<Record<Player, Ship>>;
  readonly beams: readonly Beam[];
  /** The asteroids and crystals on the screen. */
  readonly field: Tree<Body>;
  readonly nextId: number;
}

export type Action = { readonly type: "step" } | { readonly type: Control; readonly player: Player };

export type Collision =
  | { readonly type: "collected" | "disintegrated" | "crashed" | "shot"; readonly player: Player; readonly body: Body }
  | { readonly type: "rivalShot"; readonly player: Player };

export type Event =
  | Collision
  | { readonly type: "entered" | "left"; readonly body: Body }
  | { readonly type: "scored"; readonly player: Player; readonly points: number }
  | { readonly type: "fired" | "shieldRaised" | "lifeEarned"; readonly player: Player }
  | { readonly type: "levelStarted"; readonly level: number }
  | { readonly type: "gameOver" };

export type Refusal = "unknownAction" | "gameOver" | "shipIsOut" | "alreadyUsed" | "reloading" | "recharging";

/** A state, and what happened on the way to it. */
export interface Change {
  readonly state: State;
  readonly events: readonly Event[];
}

export const withShip = (state: State, player: Player, changes: Partial<Ship>): State => ({
  ...state,
  ships: { ...state.ships, [player]: { ...state.ships[player], ...changes } },
});

/** The players whose ships are not out. */
export const flying = ({ ships }: State) => PLAYERS.filter((player) => ships[player].lives > 0);

export const isOver = (state: State) => state.crystalsLeft === 0 || flying(state).length === 0;

/** Who has more points, and so wins if the game ends now. Nobody, if they are level. */
export const leader = ({ ships }: State) => PLAYERS.find((one) => ships[one].score > ships[rivalOf(one)].score);
