import { Chance } from "monopoly-accept/kit";
import { bodiesNear } from "../rules/field.js";
import { ahead, DEGREE, ORIGIN, type Point } from "../rules/geometry.js";
import { type Action, type Body, flying, type Player, type State } from "../rules/model.js";

type Pen = CanvasRenderingContext2D;

export const COLOURS = { blue: "#5cc8ff", orange: "#ffa347", crystal: "#6dffc2", asteroid: "#a39cb5" };

// Outlines as x, y pairs, in radii.
const HULL = [0, -1.3, 0.4, -0.1, 1, 0.9, 0.3, 0.6, -0.3, 0.6, -1, 0.9, -0.4, -0.1];
const COCKPIT = [0, -0.6, 0.2, 0.15, -0.2, 0.15];
const FLAME = [-0.3, 0.65, 0, 1.9, 0.3, 0.65];
const GEM = [0, -1.2, 0.8, -0.4, 0.8, 0.4, 0, 1.2, -0.8, 0.4, -0.8, -0.4];
const FACET = [0, -1.2, 0.25, 0, 0, 1.2, -0.8, 0.4, -0.8, -0.4];

function polygon(pen: Pen, outline: readonly number[], radius: number, fill: string): void {
  pen.beginPath();
  for (let i = 0; i < outline.length; i += 2) pen.lineTo((outline[i] ?? 0) * radius, (outline[i + 1] ?? 0) * radius);
  pen.closePath();
  pen.fillStyle = fill;
  pen.fill();
}

export function circle(pen: Pen, { x, y }: Point, radius: number, fill: string | CanvasGradient): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

function glow(pen: Pen, radius: number, inner: string, outer: string): void {
  const gradient = pen.createRadialGradient(0, 0, radius * 0.3, 0, 0, radius);
  gradient.addColorStop(0, inner);
  gradient.addColorStop(1, outer);
  circle(pen, ORIGIN, radius, gradient);
}

function at(pen: Pen, { x, y }: Point, degrees: number, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(degrees * DEGREE);
  paint();
  pen.restore();
}

/** A body's id seeds its shape, so it looks the same in every frame. It spins as it travels. */
function drawBody(pen: Pen, body: Body): void {
  const { radius } = body;
  const chance = new Chance(body.id);
  at(pen, body, (body.x + body.y) * (chance.fraction() - 0.5), () => {
    if (body.kind === "crystal") {
      glow(pen, radius * 2.4, `${COLOURS.crystal}55`, `${COLOURS.crystal}00`);
      polygon(pen, GEM, radius, "#22c58b");
      polygon(pen, FACET, radius, "#b5ffe0");
      return;
    }
    const spoke = (heading: number, length: number) => ahead({ ...ORIGIN, heading }, length);
    const corners = Array.from({ length: 12 }, (_, i) => spoke(i * 30, 0.85 + chance.fraction() * 0.25));
    polygon(
      pen,
      corners.flatMap(({ x, y }) => [x, y]),
      radius,
      "#4a4459",
    );
    pen.strokeStyle = COLOURS.asteroid;
    pen.stroke();
    for (const heading of [0, 130, 250]) {
      circle(
        pen,
        spoke(heading, radius * (0.3 + chance.fraction() * 0.25)),
        radius * (0.1 + chance.fraction() * 0.14),
        "#332e40",
      );
    }
  });
}

function drawShip(pen: Pen, { ships, parameters }: State, player: Player, isThrusting: boolean): void {
  const ship = ships[player];
  const colour = COLOURS[player];
  at(pen, ship, ship.heading, () => {
    if (ship.shield > 0) {
      glow(pen, parameters.shieldRadius, `${colour}00`, `${colour}66`);
      pen.strokeStyle = colour;
      pen.stroke();
    }
    if (ship.grace > 0) pen.globalAlpha = 0.65 + 0.25 * Math.sin(ship.grace / 5);
    glow(pen, parameters.shipRadius * 2.2, `${colour}40`, `${colour}00`);
    if (isThrusting) polygon(pen, FLAME, parameters.shipRadius, "#fff2b0");
    polygon(pen, HULL, parameters.shipRadius, colour);
    polygon(pen, COCKPIT, parameters.shipRadius, "#0a1024");
  });
}

/** Paints a state. `held` is what the pilots did to reach it. */
export function draw(pen: Pen, state: State, held: readonly Action[]): void {
  const { width, height, phaserLength } = state.parameters;
  pen.clearRect(0, 0, width, height);
  pen.lineWidth = 1.5;

  const sky = new Chance(1);
  for (let stars = 160; stars > 0; stars--) {
    const star = { x: sky.below(width), y: sky.below(height) };
    circle(pen, star, 0.4 + sky.fraction() ** 3, sky.pick(["#ffffffb0", "#b9c8ff80", "#ffffff50"]));
  }

  // In the order of their ids, so that two bodies that cross do not swap which is in front.
  const visible = bodiesNear(state, ORIGIN, { x: width, y: height });
  for (const body of visible.sort((a, b) => a.id - b.id)) drawBody(pen, body);

  for (const beam of state.beams) {
    at(pen, beam, beam.heading, () => {
      pen.fillStyle = `${COLOURS[beam.player]}99`;
      pen.fillRect(-2.5, -phaserLength, 5, phaserLength);
      pen.fillStyle = "#fff";
      pen.fillRect(-0.75, -phaserLength, 1.5, phaserLength);
    });
  }
  for (const player of flying(state)) {
    drawShip(
      pen,
      state,
      player,
      held.some((action) => action.type === "thrust" && action.player === player),
    );
  }
}
