// Sparks and floating words. They follow from events, and are no part of the game's state.
import { Chance } from "monopoly-accept/kit";
import { ahead, type Point } from "../rules/geometry.js";
import type { Change } from "../rules/model.js";
import { circle, COLOURS } from "./draw.js";

type Paint = (pen: CanvasRenderingContext2D, progress: number) => void;

export interface Effect {
  readonly paint: Paint;
  readonly steps: number;
  readonly age: number;
}

/** Sparks that travel from one distance to another: outwards for an explosion, inwards for a body that fades away. */
function sparks({ x, y }: Point, colour: string, from: number, to: number): Effect {
  const paint: Paint = (pen, progress) => {
    const chance = new Chance(Math.round(x));
    for (let count = 24; count > 0; count--) {
      const reach = (from + (to - from) * Math.sqrt(progress)) * (0.3 + 0.7 * chance.fraction());
      circle(pen, ahead({ x, y, heading: chance.below(360) }, reach), 1 + 1.5 * chance.fraction(), colour);
    }
  };
  return { paint, steps: 36, age: 0 };
}

function words({ x, y }: Point, colour: string, text: string, size: number): Effect {
  const paint: Paint = (pen, progress) => {
    pen.font = `bold ${size}px system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.fillStyle = colour;
    pen.fillText(text, x, y - 24 - 30 * progress);
  };
  return { paint, steps: 90, age: 0 };
}

/** The effects one step later, with those that the step's events begin. */
export function effectsAfter(effects: readonly Effect[], { state, events }: Change): Effect[] {
  const { ships, parameters } = state;
  const begun = events.flatMap((event) => {
    switch (event.type) {
      case "shot":
        return sparks(event.body, COLOURS[event.body.kind], 0, event.body.radius * 3);
      case "crashed":
        return [sparks(event.body, COLOURS[event.player], 0, 130), sparks(event.body, "#fff2b0", 0, 70)];
      case "disintegrated":
        return sparks(event.body, COLOURS[event.player], event.body.radius * 1.3, 0);
      case "scored": {
        const isGain = event.points > 0;
        return words(
          ships[event.player],
          isGain ? COLOURS.crystal : "#ff7b8a",
          `${isGain ? "+" : ""}${event.points}`,
          18,
        );
      }
      case "lifeEarned":
        return words({ x: ships[event.player].x, y: ships[event.player].y - 24 }, "#fff", "Extra life", 18);
      case "levelStarted":
        return words({ x: parameters.width / 2, y: parameters.height / 2 }, "#fff", `Level ${event.level}`, 56);
      default:
        return [];
    }
  });
  const older = effects.map((effect) => ({ ...effect, age: effect.age + 1 }));
  return [...older.filter(({ age, steps }) => age < steps), ...begun];
}

export function drawEffects(pen: CanvasRenderingContext2D, effects: readonly Effect[]): void {
  for (const { paint, age, steps } of effects) {
    pen.globalAlpha = 1 - (age / steps) ** 2;
    paint(pen, age / steps);
  }
  pen.globalAlpha = 1;
}
