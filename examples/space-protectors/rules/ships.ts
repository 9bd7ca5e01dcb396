// What the controls do to a ship.
import { drifted } from "./field.js";
import { ahead, distance, ORIGIN, type Point, wrap } from "./geometry.js";
import { type Change, type Control, type Player, type Refusal, type Ship, type State, withShip } from "./model.js";
import { type Parameters, STEPS_PER_SECOND, stepsIn } from "./parameters.js";

/** Where a ship starts, and starts again after a crash. */
export function atHome(player: Player, { width, height }: Parameters) {
  return { x: width * (player === "blue" ? 0.25 : 0.75), y: height / 2, heading: 0, velocity: ORIGIN };
}

export function newShip(player: Player, parameters: Parameters): Ship {
  const timers = { reload: 0, shield: 0, recharge: 0, grace: 0 };
  const lives = 1 + parameters.spareLives;
  return { ...atHome(player, parameters), ...timers, score: 0, lives, livesEarned: 0, used: [] };
}

export const speedOf = ({ velocity }: { velocity: Point }) => distance(velocity, ORIGIN);

function slowedTo(limit: number, velocity: Point): Point {
  if (limit <= 0) return ORIGIN;
  const share = Math.min(1, limit / speedOf({ velocity }));
  return { x: velocity.x * share, y: velocity.y * share };
}

export function refusalOfControl(ship: Ship, control: Control): Refusal | undefined {
  if (ship.lives === 0) return "shipIsOut";
  if (control === "phaser" && ship.reload > 0) return "reloading";
  if (control === "shield" && ship.recharge > 0) return "recharging";
  return ship.used.includes(control) ? "alreadyUsed" : undefined;
}

export function useControl(state: State, player: Player, control: Control): Change {
  const { parameters } = state;
  const ship = state.ships[player];
  const changed = (changes: Partial<Ship>) => withShip(state, player, { ...changes, used: [...ship.used, control] });
  switch (control) {
    case "left":
    case "right": {
      const turn = (control === "right" ? 1 : -1) * (parameters.turnRate / STEPS_PER_SECOND);
      return { state: changed({ heading: wrap(ship.heading + turn, 360) }), events: [] };
    }
    case "thrust": {
      const pushed = ahead({ ...ship.velocity, heading: ship.heading }, parameters.thrust / STEPS_PER_SECOND);
      return { state: changed({ velocity: slowedTo(parameters.topSpeed, pushed) }), events: [] };
    }
    case "brake": {
      const velocity = slowedTo(speedOf(ship) - parameters.brake / STEPS_PER_SECOND, ship.velocity);
      return { state: changed({ velocity }), events: [] };
    }
    case "phaser": {
      const beams = [...state.beams, { ...ahead(ship, parameters.shipRadius), heading: ship.heading, player }];
      const reload = stepsIn(parameters.reloadSeconds);
      return { state: { ...changed({ reload }), beams }, events: [{ type: "fired", player }] };
    }
    case "shield": {
      const shield = stepsIn(parameters.shieldSeconds);
      const recharge = shield + stepsIn(parameters.rechargeSeconds);
      return { state: changed({ shield, recharge }), events: [{ type: "shieldRaised", player }] };
    }
  }
}

/** A ship coasts, and comes back at the opposite edge. */
export function moveShip(ship: Ship, { width, height }: Parameters): Ship {
  const { x, y } = drifted(ship);
  return { ...ship, x: wrap(x, width), y: wrap(y, height), used: [] };
}

export function countDown(ship: Ship): Ship {
  const less = (timer: number) => Math.max(0, timer - 1);
  const { reload, shield, recharge, grace } = ship;
  return { ...ship, reload: less(reload), shield: less(shield), recharge: less(recharge), grace: less(grace) };
}
