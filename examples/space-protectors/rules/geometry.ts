/** x grows to the right, and y downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Disc extends Point {
  readonly radius: number;
}

/** A point with a heading, in degrees clockwise from straight up. */
export interface Ray extends Point {
  readonly heading: number;
}

/** A rectangle that includes its edges. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };
export const DEGREE = Math.PI / 180;

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** The value brought into the range from 0 up to, but never, `size`. */
export const wrap = (value: number, size: number) => ((value % size) + size) % size;

export function ahead({ x, y, heading }: Ray, length: number): Point {
  return { x: x + Math.sin(heading * DEGREE) * length, y: y - Math.cos(heading * DEGREE) * length };
}

/** The smallest box that holds two points, with a margin all round. */
export function boxAround(a: Point, b: Point, margin: number): Box {
  return {
    left: Math.min(a.x, b.x) - margin,
    top: Math.min(a.y, b.y) - margin,
    right: Math.max(a.x, b.x) + margin,
    bottom: Math.max(a.y, b.y) + margin,
  };
}

/** How far a ray goes before it touches a disc: 0 from inside it, and Infinity if it never does. */
export function rangeTo(ray: Ray, disc: Disc): number {
  const unit = ahead({ ...ORIGIN, heading: ray.heading }, 1);
  const along = (disc.x - ray.x) * unit.x + (disc.y - ray.y) * unit.y;
  const aside = (disc.x - ray.x) * unit.y - (disc.y - ray.y) * unit.x;
  if (Math.abs(aside) > disc.radius) return Infinity;
  const halfChord = Math.sqrt(disc.radius ** 2 - aside ** 2);
  return along + halfChord < 0 ? Infinity : Math.max(0, along - halfChord);
}
