import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { targetOf } from "../../examples/space-protectors/rules/collisions.js";
import { bodiesTouching, radiusOf } from "../../examples/space-protectors/rules/field.js";
import { game } from "../../examples/space-protectors/rules/game.js";
import { boxAround, distance, rangeTo } from "../../examples/space-protectors/rules/geometry.js";
import { withShip } from "../../examples/space-protectors/rules/model.js";
import { pointsOf, treeOf, within } from "../../examples/space-protectors/rules/tree.js";
import { Chance } from "../../src/kit/index.js";

const start = withShip(game.createGame({ seed: 0 }), "orange", { lives: 0 });
const idsOf = (points) => points.map(({ id }) => id).sort((a, b) => a - b);

/** A coarse grid puts many points on the same x, the same y, and the edges of boxes. */
function scatter(seed, count, grid) {
  const chance = new Chance(seed);
  const point = () => ({ x: chance.below(grid) * (1000 / grid), y: chance.below(grid) * (1000 / grid) });
  const bodies = Array.from({ length: count }, (_, id) => {
    const [kind, mass] = [chance.pick(["asteroid", "crystal"]), 1 + chance.below(8)];
    return { id, kind, mass, radius: radiusOf(kind, mass, start.parameters), ...point() };
  });
  return { bodies, tree: treeOf(bodies), point, chance };
}

describe.each([
  [0, 0],
  [1, 8],
  [9, 600],
  [1001, 1500],
])("with %i to %i points", (min, max) => {
  const scenes = fc.tuple(fc.nat(), fc.integer({ min, max }), fc.constantFrom(1, 4, 25, 1e6));
  const always = (check) =>
    fc.assert(
      fc.property(scenes, (scene) => void check(scatter(...scene))),
      { seed: 1, numRuns: 20 },
    );
  const often = (check) => always((scene) => Array.from({ length: 20 }).forEach(() => check(scene)));

  test("the tree holds each point once, from left to right", () => {
    always(({ bodies, tree }) => expect(pointsOf(tree)).toEqual(bodies.toSorted((a, b) => a.x - b.x)));
  });

  test("both levels are as shallow as can be", () => {
    const depth = (node) => (node ? 1 + Math.max(depth(node.left ?? node.above), depth(node.right ?? node.below)) : 0);
    always(({ bodies, tree }) => {
      const least = Math.ceil(Math.log2(bodies.length + 1));
      expect([depth(tree), depth(tree?.byY)]).toEqual([least, least]);
    });
  });

  test("a box finds what brute force finds", () => {
    often(({ bodies, tree, point }) => {
      const box = boxAround(point(), point(), 0);
      const inside = bodies.filter(({ x, y }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
      expect(idsOf(within(tree, box))).toEqual(idsOf(inside));
    });
  });

  test("a ship touches what brute force says", () => {
    often(({ bodies, tree, point, chance }) => {
      const [centre, radius] = [point(), chance.below(120)];
      const touching = bodies.filter((body) => distance(body, centre) <= radius + body.radius);
      expect(idsOf(bodiesTouching({ ...start, field: tree }, centre, radius))).toEqual(idsOf(touching));
    });
  });

  test("a beam stops where brute force says", () => {
    often(({ bodies, tree, point, chance }) => {
      const [beam, length] = [{ ...point(), heading: chance.below(360), player: "blue" }, chance.below(200)];
      const target = targetOf({ ...start, field: tree }, beam, length);
      const nearest = Math.min(...bodies.map((body) => rangeTo(beam, body)));
      expect(target && rangeTo(beam, target)).toBe(nearest <= length ? nearest : undefined);
    });
  });
});

test("a thin box looks at few of the points, whichever way it lies", () => {
  let looks = 0;
  const watched = scatter(1, 1024, 1e6).bodies.map(({ id, x, y }) => ({
    id,
    x,
    get y() {
      looks++;
      return y;
    },
  }));
  const tree = treeOf(watched);
  for (const box of [
    { left: 10, right: 990, top: 500, bottom: 501 },
    { left: 500, right: 501, top: 10, bottom: 990 },
  ]) {
    looks = 0;
    within(tree, box);
    expect(looks).toBeLessThan(1024 / 8);
  }
});
