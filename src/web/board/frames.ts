import { applyEvent, type GameEvent, type Scene } from "../../index.js";

/** What the board shows, and for how many milliseconds. */
export interface Frame {
  readonly scene: Scene;
  readonly hold: number;
  /** How many of the move's events are still to be shown. */
  readonly unshown: number;
}

const HOLDS: Partial<Record<GameEvent["type"], number>> = { rolled: 380, moved: 320, cardDrawn: 1100, paid: 200 };
const STEP = 130;
/** A long walk takes strides, so as to be no longer than this many steps. */
const MOST_STEPS = 12;

/** The frames that lead from a scene through a move's events, with a token walking from place to place. */
export function framesOf(start: Scene, events: readonly GameEvent[]): Frame[] {
  const frames: Frame[] = [];
  let scene = start;
  for (const [index, event] of events.entries()) {
    const unshown = events.length - index - 1;
    if (event.type === "moved" && event.steps !== null) {
      const places = scene.deeds.length;
      const count = Math.min(Math.abs(event.steps), MOST_STEPS);
      for (let step = 1; step < count; step++) {
        const to = (((event.from + Math.round((event.steps * step) / count)) % places) + places) % places;
        frames.push({ scene: applyEvent(scene, { ...event, to }), hold: STEP, unshown });
      }
    }
    scene = applyEvent(scene, event);
    const hold = HOLDS[event.type];
    if (hold) frames.push({ scene, hold, unshown });
  }
  return frames;
}
