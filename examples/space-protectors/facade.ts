import { commandFor, defineFacade, param } from "monopoly-accept/script";
import { computerActions } from "./computer.js";
import { radiusOf } from "./rules/field.js";
import { game, playStep } from "./rules/game.js";
import { ORIGIN } from "./rules/geometry.js";
import type { Action, Body, Event, Player, Refusal, Ship, State } from "./rules/model.js";
import { CONTROLS, isOver, leader, PLAYERS, withShip } from "./rules/model.js";
import { stepsIn } from "./rules/parameters.js";
import { speedOf } from "./rules/ships.js";
import { pointsOf, treeOf } from "./rules/tree.js";

interface Session {
  state: State;
  /** What the last command that played made happen. */
  events: readonly Event[];
}

const MESSAGES: Record<Refusal, string> = {
  unknownAction: "There is no such action",
  gameOver: "The game is over",
  shipIsOut: "The ship is out of the game",
  alreadyUsed: "A control works once a step",
  reloading: "The phaser is reloading",
  recharging: "The shield is not ready",
};

const command = commandFor<Session>();
const player = param.oneOf("player", PLAYERS, "Whose ship.");
const kind = param.oneOf("kind", ["asteroid", "crystal"], "Which kind of body.");
const seconds = param.number("seconds", "For how long. A step is a sixtieth of a second.");
const x = param.number("x", "Pixels from the left.");
const y = param.number("y", "Pixels from the top.");

function play(session: Session, heldIn: (state: State) => readonly Action[], duration: number): void {
  if (isOver(session.state)) throw new Error(MESSAGES.gameOver);
  const events: Event[] = [];
  for (let steps = stepsIn(duration); steps > 0 && !isOver(session.state); steps--) {
    const change = playStep(session.state, heldIn(session.state));
    session.state = change.state;
    events.push(...change.events);
  }
  session.events = events;
}

const bodiesOf = ({ field }: State, wanted: Body["kind"]) => pointsOf(field).filter((body) => body.kind === wanted);
const position = (point: { x: number; y: number }) => `${Math.round(point.x)},${Math.round(point.y)}`;

const aboutGame = (doc: string, read: (state: State) => unknown) => command({ doc, run: ({ state }) => read(state) });
const aboutShip = (doc: string, read: (ship: Ship) => unknown) =>
  command({ doc, params: [player], run: ({ state }, who: Player) => read(state.ships[who]) });

const commands = {
  createGame: command({
    doc: "Starts a game.",
    params: [param.optional(param.list("parameters", "Changes to the usual ones, as in {levels:1,spareLives:0}."))],
    run(session, changes) {
      const pairs = (changes ?? []).map((change) => change.split(":"));
      const parameters = Object.fromEntries(pairs.map(([name = "", value = ""]) => [name, Number(value || NaN)]));
      Object.assign(session, { state: game.createGame({ seed: 0, parameters }), events: [] });
    },
  }),
  placeShip: command({
    doc: "Puts a ship somewhere, at rest.",
    params: [player, x, y, param.number("heading", "Degrees clockwise from straight up.")],
    run(session, who, x, y, heading) {
      session.state = withShip(session.state, who, { x, y, heading, velocity: ORIGIN });
    },
  }),
  place: command({
    doc: "Puts an asteroid or a crystal on the screen.",
    params: [
      kind,
      x,
      y,
      param.integer("mass", "From 1 to maxMass."),
      param.optional(param.number("vx", "Pixels a second to the right.")),
      param.optional(param.number("vy", "Pixels a second downwards.")),
    ],
    run(session, kind, x, y, mass, vx = 0, vy = 0) {
      const { field, nextId: id, parameters } = session.state;
      if (mass < 1 || mass > parameters.maxMass) throw new Error(`mass must be from 1 to ${parameters.maxMass}`);
      const body = { id, kind, mass, radius: radiusOf(kind, mass, parameters), x, y, velocity: { x: vx, y: vy } };
      session.state = { ...session.state, field: treeOf([...pointsOf(field), body]), nextId: id + 1 };
    },
  }),

  press: command({
    doc: "Uses a control once, and fails if it is refused. No time passes.",
    params: [player, param.oneOf("control", CONTROLS, "Which control.")],
    run(session, player, type) {
      const outcome = game.reduce(session.state, { type, player });
      if (!outcome.ok) throw new Error(MESSAGES[outcome.error]);
      Object.assign(session, { state: outcome.state, events: outcome.events });
    },
  }),
  hold: command({
    doc: "Holds a control down while time passes.",
    params: [player, param.oneOf("control", CONTROLS, "Which control."), seconds],
    run: (session, player, type, duration) => play(session, () => [{ type, player }], duration),
  }),
  wait: command({
    doc: "Lets time pass.",
    params: [seconds],
    run: (session, duration) => play(session, () => [], duration),
  }),
  letComputerFly: command({
    doc: "Gives a ship to the computer while time passes.",
    params: [player, seconds],
    run: (session, who, duration) => play(session, (state) => computerActions(state, who), duration),
  }),

  getScore: aboutShip("The player's points.", (ship) => ship.score),
  getSpareLives: aboutShip("Lives besides the one in use.", (ship) => Math.max(0, ship.lives - 1)),
  isOut: aboutShip("Whether the last life is lost.", (ship) => ship.lives === 0),
  isShielded: aboutShip("Whether the shield is up.", (ship) => ship.shield > 0),
  getPosition: aboutShip("x,y to the nearest pixel.", position),
  getHeading: aboutShip("To the nearest degree.", (ship) => Math.round(ship.heading)),
  getSpeed: aboutShip("To the nearest pixel a second.", (ship) => Math.round(speedOf(ship))),
  getBodies: command({
    doc: "Where the bodies of a kind are, from left to right, as in 10,20 300,40.",
    params: [kind],
    run: ({ state }, wanted) => bodiesOf(state, wanted).map(position).join(" "),
  }),
  count: command({
    doc: "How many bodies of a kind are on the screen.",
    params: [kind],
    run: ({ state }, wanted) => bodiesOf(state, wanted).length,
  }),
  countBeams: aboutGame("How many beams are in flight.", (state) => state.beams.length),
  getLevel: aboutGame("The level, from 1.", (state) => state.level),
  getCrystalsLeft: aboutGame("How many are still to be collected in this level.", (state) => state.crystalsLeft),
  getResult: aboutGame("playing, draw, or the winner.", (state) =>
    isOver(state) ? (leader(state) ?? "draw") : "playing",
  ),
};

const describe = (event: Event) =>
  ["player" in event && event.player, event.type, "body" in event && `${event.body.kind} at ${position(event.body)}`]
    .filter(Boolean)
    .join(" ");

export default () =>
  defineFacade<Session>({
    session: { state: game.createGame({ seed: 0 }), events: [] },
    commands,
    explain: ({ events }) => events.slice(-10).map(describe),
  });
