// Points, lives and levels.
import { type Change, type Collision, type Event, isOver, type Player, type State, withShip } from "./model.js";
import { stepsIn } from "./parameters.js";
import { atHome } from "./ships.js";

/** A score stops at zero. Each multiple of `pointsPerLife` earns a life the first time that it is reached. */
function addPoints(state: State, player: Player, points: number): Change {
  const ship = state.ships[player];
  const score = Math.max(0, ship.score + points);
  if (score === ship.score) return { state, events: [] };
  const earned = Math.max(0, Math.floor(score / state.parameters.pointsPerLife) - ship.livesEarned);
  return {
    state: withShip(state, player, { score, lives: ship.lives + earned, livesEarned: ship.livesEarned + earned }),
    events: [
      { type: "scored", player, points: score - ship.score },
      ...Array.from({ length: earned }, (): Event => ({ type: "lifeEarned", player })),
    ],
  };
}

/** What a collision does to its player. */
export function settle(state: State, collision: Collision): Change {
  const { parameters } = state;
  const { player } = collision;
  switch (collision.type) {
    case "collected": {
      const crystalsLeft = Math.max(0, state.crystalsLeft - 1);
      return addPoints({ ...state, crystalsLeft }, player, parameters.crystalPoints * collision.body.mass);
    }
    case "shot": {
      const { kind, mass } = collision.body;
      return addPoints(state, player, kind === "crystal" ? -parameters.crystalPenalty * mass : 0);
    }
    case "rivalShot":
      return addPoints(state, player, -parameters.shipPenalty);
    case "crashed": {
      const lives = state.ships[player].lives - 1;
      const grace = stepsIn(parameters.graceSeconds);
      return { state: withShip(state, player, { ...atHome(player, parameters), lives, grace }), events: [] };
    }
    case "disintegrated":
      return { state, events: [] };
  }
}

/** Goes on to the next level once the crystals are all collected, or else notices the end of the game. */
export function progress(state: State): Change {
  if (!isOver(state)) return { state, events: [] };
  const next = { ...state, level: state.level + 1, crystalsLeft: state.parameters.crystalsPerLevel };
  if (next.level > state.parameters.levels || isOver(next)) return { state, events: [{ type: "gameOver" }] };
  return { state: next, events: [{ type: "levelStarted", level: next.level }] };
}
