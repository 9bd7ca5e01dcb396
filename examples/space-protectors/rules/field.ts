// Asteroids and crystals: how they enter, drift and leave, and how they are looked up.
import { Chance } from "monopoly-accept/kit";
import { ahead, boxAround, distance, ORIGIN, type Point, type Ray } from "./geometry.js";
import type { Body, Change, Event, State } from "./model.js";
import { type Parameters, STEPS_PER_SECOND } from "./parameters.js";
import { pointsOf, treeOf, within } from "./tree.js";

/** A body is a sphere, so its radius grows with the cube root of its mass. */
export function radiusOf(kind: Body["kind"], mass: number, parameters: Parameters): number {
  return parameters[`${kind}Radius`] * Math.cbrt(mass);
}

/** The bodies that may come within `reach` of the line from a to b. The tree knows only centres, hence the margin. */
export function bodiesNear({ field, parameters }: State, a: Point, b: Point, reach = 0): Body[] {
  const { asteroidRadius, crystalRadius, maxMass } = parameters;
  const largest = radiusOf(asteroidRadius > crystalRadius ? "asteroid" : "crystal", maxMass, parameters);
  return within(field, boxAround(a, b, reach + largest));
}

/** The bodies that touch a circle. */
export function bodiesTouching(state: State, centre: Point, radius: number): Body[] {
  return bodiesNear(state, centre, centre, radius).filter((body) => distance(body, centre) <= radius + body.radius);
}

export function isOnScreen({ x, y }: Point, radius: number, { width, height }: Parameters): boolean {
  return x >= -radius && x <= width + radius && y >= -radius && y <= height + radius;
}

/** Where a moving thing will be, a step from now unless told otherwise. */
export function drifted({ x, y, velocity }: Point & { velocity: Point }, seconds = 1 / STEPS_PER_SECOND): Point {
  return { x: x + velocity.x * seconds, y: y + velocity.y * seconds };
}

/** By how much the level multiplies a kind's rate and speed. */
function paceOf(kind: Body["kind"], { level, parameters }: State): number {
  return kind === "asteroid" ? 1 + parameters.hardening * (level - 1) : 1;
}

function newBody(id: number, kind: Body["kind"], state: State, chance: Chance): Body {
  const { width, height, maxMass, driftSpeed, driftSpread, entryAngle } = state.parameters;
  const plusOrMinus = (most: number) => (2 * chance.fraction() - 1) * most;
  const mass = 1 + chance.below(maxMass);
  const radius = radiusOf(kind, mass, state.parameters);
  const along = chance.fraction();
  const { x, y, heading } = chance.pick<Ray>([
    { x: along * width, y: height + radius, heading: 0 },
    { x: -radius, y: along * height, heading: 90 },
    { x: along * width, y: -radius, heading: 180 },
    { x: width + radius, y: along * height, heading: 270 },
  ]);
  const speed = driftSpeed * paceOf(kind, state) * (1 + plusOrMinus(driftSpread));
  const velocity = ahead({ ...ORIGIN, heading: heading + plusOrMinus(entryAngle) }, speed);
  return { id, kind, mass, radius, x, y, velocity };
}

/** Moves every body, drops those that left the screen, and lets new ones in at its edges. */
export function moveField(state: State): Change {
  const { parameters } = state;
  const bodies: Body[] = [];
  const events: Event[] = [];
  for (const old of pointsOf(state.field)) {
    const { x, y } = drifted(old);
    // Spelled out because a spread, hundreds of times a step, is much slower.
    const body = { id: old.id, kind: old.kind, mass: old.mass, radius: old.radius, x, y, velocity: old.velocity };
    if (isOnScreen(body, body.radius, parameters)) bodies.push(body);
    else events.push({ type: "left", body });
  }

  const chance = new Chance(state.chance);
  let { nextId } = state;
  const crystalsToCome = state.crystalsLeft - bodies.filter(({ kind }) => kind === "crystal").length;
  for (const kind of ["crystal", "asteroid"] as const) {
    // Adding a random fraction before rounding down makes the mean come out right at any rate.
    const due = Math.floor((parameters[`${kind}Rate`] * paceOf(kind, state)) / STEPS_PER_SECOND + chance.fraction());
    const room = Math.min(parameters.maxBodies - bodies.length, kind === "crystal" ? crystalsToCome : Infinity);
    for (let count = Math.min(due, room); count > 0; count--) {
      const body = newBody(nextId++, kind, state, chance);
      bodies.push(body);
      events.push({ type: "entered", body });
    }
  }

  // Every key has changed, so the tree is built anew, which also keeps it balanced.
  return { state: { ...state, field: treeOf(bodies), nextId, chance: chance.position }, events };
}
