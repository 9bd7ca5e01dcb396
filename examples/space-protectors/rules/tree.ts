// A multi-level binary search tree, or range tree. The first level is ordered by x, and each of its nodes has a
// second-level tree of all the points in its subtree, ordered by y. Both levels are balanced, and plain JSON.
import type { Box, Point } from "./geometry.js";

/** The id orders points that have the same x. No two points of a tree may share one. */
interface Item extends Point {
  readonly id: number;
}

export type Tree<T> = {
  readonly point: T;
  readonly left: Tree<T>;
  readonly right: Tree<T>;
  readonly byY: Column<T>;
} | null;

type Column<T> = { readonly point: T; readonly above: Column<T>; readonly below: Column<T> } | null;

const compareX = (a: Item, b: Item) => a.x - b.x || a.id - b.id;
const compareY = (a: Item, b: Item) => a.y - b.y;

/** Builds a tree in O(n log n). */
export function treeOf<T extends Item>(points: readonly T[]): Tree<T> {
  return split(points.toSorted(compareX), points.toSorted(compareY));
}

/** Takes the same points in both orders, so that nothing is sorted again on the way down. */
function split<T extends Item>(byX: readonly T[], byY: readonly T[]): Tree<T> {
  const middle = byX.length >> 1;
  const point = byX[middle];
  if (!point) return null;
  const leftByY: T[] = [];
  const rightByY: T[] = [];
  for (const other of byY) {
    if (other !== point) (compareX(other, point) < 0 ? leftByY : rightByY).push(other);
  }
  return {
    point,
    left: split(byX.slice(0, middle), leftByY),
    right: split(byX.slice(middle + 1), rightByY),
    byY: columnOf(byY, 0, byY.length),
  };
}

function columnOf<T>(byY: readonly T[], from: number, to: number): Column<T> {
  if (from >= to) return null;
  const middle = (from + to) >> 1;
  return { point: byY[middle] as T, above: columnOf(byY, from, middle), below: columnOf(byY, middle + 1, to) };
}

/** Every point, from left to right. */
export function pointsOf<T>(tree: Tree<T>): T[] {
  const points: T[] = [];
  (function visit(node) {
    if (!node) return;
    visit(node.left);
    points.push(node.point);
    visit(node.right);
  })(tree);
  return points;
}

/** The k points in a box, in O(log² n + k). */
export function within<T extends Item>(tree: Tree<T>, { left, top, right, bottom }: Box): T[] {
  const found: T[] = [];

  /** Every x in this subtree is known to lie from `least` to `most`. */
  function searchX(node: Tree<T>, least: number, most: number): void {
    if (!node) return;
    if (left <= least && most <= right) return searchY(node.byY);
    const { x, y } = node.point;
    if (left <= x) searchX(node.left, least, x);
    if (left <= x && x <= right && top <= y && y <= bottom) found.push(node.point);
    if (x <= right) searchX(node.right, x, most);
  }

  function searchY(node: Column<T>): void {
    if (!node) return;
    const { y } = node.point;
    if (top <= y) searchY(node.above);
    if (top <= y && y <= bottom) found.push(node.point);
    if (y <= bottom) searchY(node.below);
  }

  searchX(tree, -Infinity, Infinity);
  return found;
}
