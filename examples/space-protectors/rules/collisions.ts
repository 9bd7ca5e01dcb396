// What touches what. scoring.ts says what it costs.
import { bodiesNear, bodiesTouching, isOnScreen } from "./field.js";
import { ahead, distance, rangeTo } from "./geometry.js";
import { type Beam, type Body, type Collision, flying, type Player, rivalOf, type State } from "./model.js";
import { STEPS_PER_SECOND } from "./parameters.js";
import { pointsOf, treeOf } from "./tree.js";

/** The deepest contact counts first, so the nearer ship gets a crystal that both touch. */
function shipCollisions(state: State) {
  const { ships, parameters } = state;
  const contacts = flying(state).flatMap((player) => {
    const ship = ships[player];
    const reach = ship.shield > 0 ? parameters.shieldRadius : parameters.shipRadius;
    return bodiesTouching(state, ship, reach).map((body) => ({ player, body, gap: distance(ship, body) - reach }));
  });

  const collisions: Collision[] = [];
  const gone = new Set<number>();
  const crashed = new Set<Player>();
  for (const { player, body } of contacts.sort((a, b) => a.gap - b.gap)) {
    const { shield, grace } = ships[player];
    const type = shield > 0 ? "disintegrated" : body.kind === "crystal" ? "collected" : "crashed";
    if (gone.has(body.id) || crashed.has(player) || (type === "crashed" && grace > 0)) continue;
    if (type === "crashed") crashed.add(player);
    gone.add(body.id);
    collisions.push({ type, player, body });
  }
  return { collisions, gone };
}

/** What a beam meets first within `length` of its tail, passing over the bodies whose ids are in `gone`. */
export function targetOf(state: State, beam: Beam, length: number, gone?: Set<number>): Body | "rival" | undefined {
  const rival = state.ships[rivalOf(beam.player)];
  const toRival = rival.lives > 0 ? rangeTo(beam, { ...rival, radius: state.parameters.shipRadius }) : Infinity;
  const targets = bodiesNear(state, beam, ahead(beam, length))
    .filter(({ id }) => !gone?.has(id))
    .map((body) => ({ target: body, range: rangeTo(beam, body) }));
  return [...targets, { target: "rival" as const, range: toRival }]
    .filter(({ range }) => range <= length)
    .sort((a, b) => a.range - b.range)[0]?.target;
}

/** Flies the beams on, finds the step's collisions, and takes away the bodies and beams that they use up. */
export function collide(state: State): { readonly state: State; readonly collisions: readonly Collision[] } {
  const { parameters } = state;
  const { collisions, gone } = shipCollisions(state);
  const stride = parameters.phaserSpeed / STEPS_PER_SECOND;
  const beams: Beam[] = [];
  for (const beam of state.beams) {
    const { player } = beam;
    // The whole path of this step is searched, so that a fast beam cannot jump over a small body.
    const target = targetOf(state, beam, stride + parameters.phaserLength, gone);
    if (target === "rival") {
      collisions.push({ type: "rivalShot", player });
    } else if (target) {
      gone.add(target.id);
      collisions.push({ type: "shot", player, body: target });
    } else {
      const moved = { ...beam, ...ahead(beam, stride) };
      if (isOnScreen(moved, 0, parameters)) beams.push(moved);
    }
  }
  const field = gone.size > 0 ? treeOf(pointsOf(state.field).filter(({ id }) => !gone.has(id))) : state.field;
  return { state: { ...state, beams, field }, collisions };
}
