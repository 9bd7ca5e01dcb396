// The computer opponent. It sees what a person sees, and presses the same controls.
import { targetOf } from "./rules/collisions.js";
import { bodiesTouching, drifted } from "./rules/field.js";
import { DEGREE, distance, ORIGIN, type Point, wrap } from "./rules/geometry.js";
import type { Action, Body, Control, Player, State } from "./rules/model.js";
import { STEPS_PER_SECOND } from "./rules/parameters.js";
import { speedOf } from "./rules/ships.js";
import { pointsOf } from "./rules/tree.js";

/** How it flies. It cruises well below the top speed, which gives a person a chance. */
const STYLE = {
  cruisingShare: 0.5,
  speedTolerance: 20,
  aimTolerance: 30,
  sight: 160,
  firingRange: 220,
  clearance: 25,
  warningSeconds: 1.2,
  panicSeconds: 0.2,
};

const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });

function towards(from: Point, to: Point, speed: number): Point {
  const share = speed / (distance(from, to) || 1);
  return { x: (to.x - from.x) * share, y: (to.y - from.y) * share };
}

/** The asteroid that will come too close soonest, with when and where that will be. */
function threatTo(state: State, player: Player) {
  const ship = state.ships[player];
  const approach = (body: Body) => {
    const [offset, velocity] = [minus(body, ship), minus(body.velocity, ship.velocity)];
    const seconds = -(offset.x * velocity.x + offset.y * velocity.y) / speedOf({ velocity }) ** 2;
    const gapAfter = (time: number) =>
      distance(drifted(ship, time), drifted(body, time)) - body.radius - state.parameters.shipRadius;
    return { body, seconds, isClose: gapAfter(seconds) < STYLE.clearance, willHit: gapAfter(STYLE.panicSeconds) < 0 };
  };
  return bodiesTouching(state, ship, STYLE.sight)
    .filter(({ kind }) => kind === "asteroid")
    .map(approach)
    .filter(({ seconds, isClose }) => isClose && seconds > 0 && seconds < STYLE.warningSeconds)
    .sort((a, b) => a.seconds - b.seconds)[0];
}

/** The velocity that meets the nearest crystal, or rest when there is none. */
function chase({ ships, field }: State, player: Player, speed: number): Point {
  const ship = ships[player];
  const [crystal] = pointsOf(field)
    .filter(({ kind }) => kind === "crystal")
    .sort((a, b) => distance(a, ship) - distance(b, ship));
  return crystal ? towards(ship, drifted(crystal, distance(crystal, ship) / speed), speed) : ORIGIN;
}

/** The controls that the computer holds down for the next step. */
export function computerActions(state: State, player: Player): Action[] {
  const ship = state.ships[player];
  const speed = state.parameters.topSpeed * STYLE.cruisingShare;
  const threat = threatTo(state, player);
  const wanted = threat
    ? towards(drifted(threat.body, threat.seconds), drifted(ship, threat.seconds), speed)
    : chase(state, player, speed);

  const push = minus(wanted, ship.velocity);
  const turn = wrap(Math.atan2(push.x, -push.y) / DEGREE - ship.heading + 180, 360) - 180;
  const isOffCourse = speedOf({ velocity: push }) > STYLE.speedTolerance;
  const target = targetOf(state, { ...ship, player }, STYLE.firingRange);

  const held: Control[] = [];
  if (isOffCourse && Math.abs(turn) > state.parameters.turnRate / STEPS_PER_SECOND)
    held.push(turn > 0 ? "right" : "left");
  if (isOffCourse && Math.abs(turn) < STYLE.aimTolerance) held.push("thrust");
  if (speedOf(ship) > 0 && wanted.x * ship.velocity.x + wanted.y * ship.velocity.y <= 0) held.push("brake");
  if (target !== "rival" && target?.kind === "asteroid") held.unshift("phaser");
  if (threat?.willHit && ship.grace === 0) held.push("shield");
  return held.map((type) => ({ type, player }));
}
