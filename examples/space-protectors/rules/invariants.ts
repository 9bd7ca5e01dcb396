// The rules stated a second way, by what must never happen. Nothing here searches the tree: it is what is checked.
import type { Invariant } from "monopoly-accept/kit";
import { isOnScreen } from "./field.js";
import { distance } from "./geometry.js";
import { type Action, type Event, flying, PLAYERS, type State } from "./model.js";
import type { Parameters } from "./parameters.js";
import { speedOf } from "./ships.js";
import { pointsOf } from "./tree.js";

const ROUNDING = 1e-9;

function worthOf(event: Event, { crystalPoints, crystalPenalty, shipPenalty }: Parameters): number {
  if (event.type === "collected") return crystalPoints * event.body.mass;
  if (event.type === "shot" && event.body.kind === "crystal") return -crystalPenalty * event.body.mass;
  return event.type === "rivalShot" ? -shipPenalty : 0;
}

const eventsOf = (player: string, events: readonly Event[]) =>
  events.filter((event) => "player" in event && event.player === player);

export const invariants: readonly Invariant<State, Action, Event>[] = [
  {
    name: "scoresAndLivesAreCounts",
    description: "Scores and lives are whole numbers, never below zero",
    state: ({ ships }) =>
      Object.values(ships).every(({ score, lives }) => [score, lives].every((n) => Number.isInteger(n) && n >= 0)),
  },
  {
    name: "everythingIsOnScreen",
    description: "Ships, beams in flight, asteroids and crystals are all on the screen",
    state: ({ ships, field, parameters }) =>
      Object.values(ships).every((ship) => isOnScreen(ship, 0, parameters)) &&
      pointsOf(field).every((body) => isOnScreen(body, body.radius, parameters)),
    step: ({ action, after }) =>
      action.type !== "step" || after.beams.every((beam) => isOnScreen(beam, 0, after.parameters)),
  },
  {
    name: "limitsAreKept",
    description: "No ship passes the top speed, and there are never too many bodies or crystals",
    state: ({ ships, field, crystalsLeft, parameters }) =>
      Object.values(ships).every((ship) => speedOf(ship) <= parameters.topSpeed + ROUNDING) &&
      pointsOf(field).length <= parameters.maxBodies &&
      pointsOf(field).filter(({ kind }) => kind === "crystal").length <= crystalsLeft,
  },
  {
    name: "treeFollowsTheEvents",
    step({ before, events, after }) {
      const ids = new Set(pointsOf(before.field).map(({ id }) => id));
      for (const event of events) {
        if (event.type === "entered") ids.add(event.body.id);
        else if ("body" in event && !ids.delete(event.body.id)) return `body ${event.body.id} went twice`;
      }
      const stray = pointsOf(after.field).find(({ id }) => !ids.delete(id));
      if (stray) return `${stray.kind} ${stray.id} should not be in the tree`;
      return ids.size === 0 || `the tree lost body ${[...ids].join(", ")}`;
    },
  },
  {
    name: "noCollisionIsMissed",
    step({ before, action, events, after }) {
      if (action.type !== "step") return true;
      for (const player of flying(after)) {
        if (eventsOf(player, events).some(({ type }) => type === "crashed")) continue;
        const { shield, grace } = before.ships[player];
        const reach = shield > 0 ? after.parameters.shieldRadius : after.parameters.shipRadius;
        const missed = pointsOf(after.field)
          .filter(({ kind }) => kind === "crystal" || shield > 0 || grace === 0)
          .find((body) => distance(body, after.ships[player]) < reach + body.radius);
        if (missed) return `${player} passed through ${missed.kind} ${missed.id}`;
      }
      return true;
    },
  },
  {
    name: "pointsFollowTheEvents",
    description: "A score changes only by crystals collected or shot, and by shots at the other ship",
    step: ({ before, events, after }) =>
      PLAYERS.every((player) => {
        const add = (score: number, event: Event) => Math.max(0, score + worthOf(event, after.parameters));
        return after.ships[player].score === eventsOf(player, events).reduce(add, before.ships[player].score);
      }),
  },
  {
    name: "onlyAsteroidsTakeLives",
    description: "A life is lost only to an asteroid, one at a time, and never under the shield",
    step: ({ before, events, after }) =>
      PLAYERS.every((player) => {
        const [was, is] = [before.ships[player], after.ships[player]];
        const lost = was.lives + (is.livesEarned - was.livesEarned) - is.lives;
        const crashes = eventsOf(player, events).filter((e) => e.type === "crashed" && e.body.kind === "asteroid");
        return lost === crashes.length && lost <= (was.shield > 0 || was.grace > 0 ? 0 : 1);
      }),
  },
];
