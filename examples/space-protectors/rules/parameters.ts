/** Game time advances in steps of one size, whatever the screen's refresh rate. */
export const STEPS_PER_SECOND = 60;

export const stepsIn = (seconds: number) => Math.round(seconds * STEPS_PER_SECOND);

const real = (usual: number, min: number, max: number, doc: string) => ({ usual, min, max, doc, whole: false });
const whole = (usual: number, min: number, max: number, doc: string) => ({ usual, min, max, doc, whole: true });

/** Every number that the rules depend on: its usual value, its least and its greatest. Lengths are in pixels. */
export const PARAMETERS = {
  width: whole(1024, 640, 3840, "Width of the screen"),
  height: whole(768, 480, 2160, "Height of the screen"),

  shipRadius: real(14, 10, 24, "Radius of a ship"),
  thrust: real(360, 60, 1200, "Speed gained in a second of thrust"),
  brake: real(480, 60, 1200, "Speed lost in a second of braking"),
  topSpeed: real(300, 60, 600, "A ship's greatest speed"),
  turnRate: real(240, 60, 720, "Degrees turned in a second"),
  spareLives: whole(3, 0, 99, "Lives besides the first"),
  graceSeconds: real(2, 0, 10, "How long asteroids pass through a ship that was hit"),

  phaserLength: real(48, 10, 120, "Length of a beam"),
  phaserSpeed: real(720, 600, 2400, "Speed of a beam"),
  reloadSeconds: real(0.5, 0.05, 5, "Delay between two shots"),
  shieldRadius: real(40, 25, 120, "Radius of the shield"),
  shieldSeconds: real(3, 0.1, 30, "How long the shield stays up"),
  rechargeSeconds: real(10, 0, 60, "Delay from its fall until it can be raised again"),

  asteroidRadius: real(16, 4, 40, "Radius of an asteroid of mass 1"),
  crystalRadius: real(8, 4, 40, "Radius of a crystal of mass 1"),
  maxMass: whole(8, 1, 27, "Greatest mass of either"),
  driftSpeed: real(70, 10, 200, "Their mean speed"),
  driftSpread: real(0.5, 0, 0.9, "How far a speed may be from the mean, as a share of it"),
  entryAngle: real(50, 0, 80, "Most degrees by which they enter askew"),
  asteroidRate: real(0.9, 0, 120, "Asteroids that enter in a second"),
  crystalRate: real(0.6, 0, 120, "Crystals that enter in a second"),
  maxBodies: whole(600, 1, 2000, "Most asteroids and crystals on the screen"),

  crystalPoints: whole(10, 0, 1000, "Points for collecting a crystal, times its mass"),
  crystalPenalty: whole(5, 0, 1000, "Penalty for shooting a crystal, times its mass"),
  shipPenalty: whole(100, 0, 1000, "Penalty for shooting the other ship"),
  pointsPerLife: whole(1000, 10, 100_000, "Points that earn a life"),

  levels: whole(5, 1, 20, "Levels in a game"),
  crystalsPerLevel: whole(15, 1, 600, "Crystals to collect in each"),
  hardening: real(0.25, 0, 0.5, "Share that each level adds to the asteroids' rate and speed"),
};

type ParameterName = keyof typeof PARAMETERS;
export type Parameters = Readonly<Record<ParameterName, number>>;

const isName = (name: string): name is ParameterName => Object.hasOwn(PARAMETERS, name);

/** The usual parameters with some changed. Throws a RangeError over an unknown name or a value out of range. */
export function parametersWith(changes: Readonly<Record<string, number>> = {}): Parameters {
  for (const [name, value] of Object.entries(changes)) {
    if (!isName(name)) throw new RangeError(`There is no parameter "${name}"`);
    const { min, max, whole } = PARAMETERS[name];
    if (!(value >= min && value <= max) || (whole && !Number.isInteger(value))) {
      throw new RangeError(`${name} must be a ${whole ? "whole " : ""}number from ${min} to ${max}`);
    }
  }
  const usual = Object.entries(PARAMETERS).map(([name, { usual }]) => [name, usual]);
  return { ...(Object.fromEntries(usual) as Parameters), ...changes };
}
