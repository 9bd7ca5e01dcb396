import { computerActions } from "../computer.js";
import { game, playStep } from "../rules/game.js";
import { type Action, isOver, type Player, PLAYERS, type State } from "../rules/model.js";
import { STEPS_PER_SECOND } from "../rules/parameters.js";
import { draw } from "./draw.js";
import { drawEffects, type Effect, effectsAfter } from "./effects.js";
import { isShortcut, watchKeyboard } from "./keyboard.js";
import { element, type Screen, showPanels, write } from "./panels.js";

const STEP_MS = 1000 / STEPS_PER_SECOND;
/** After a longer stall the game slows down, and does not leap ahead unseen. */
const LONGEST_FRAME_MS = 100;

/** A game under the seed and parameters in the address, as in `?levels=1&seed=7`. */
function newGame(): State {
  const query = Array.from(
    new URLSearchParams(location.search),
    ([name, text]) => [name, Number(text || NaN)] as const,
  );
  const { seed = Date.now(), ...parameters } = Object.fromEntries(query);
  return game.createGame({ seed, parameters });
}

function run(state: State): void {
  const canvas = element("canvas", HTMLCanvasElement);
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas");
  const readKeys = watchKeyboard();
  const { width, height } = state.parameters;
  document.body.style.setProperty("--aspect", String(width / height));

  let screen: Screen = "start";
  /** The computer flies the other ships, and so both of them behind the start screen. */
  let people: readonly Player[] = [];
  let held: readonly Action[] = [];
  let effects: readonly Effect[] = [];

  function begin(players: readonly Player[]): void {
    [state, people, effects] = [newGame(), players, []];
    screen = players.length > 0 ? "play" : "start";
  }

  function step(): void {
    const computers = PLAYERS.filter((player) => !people.includes(player));
    held = [...readKeys(people), ...computers.flatMap((player) => computerActions(state, player))];
    const change = playStep(state, held);
    state = change.state;
    effects = effectsAfter(effects, change);
    if (!isOver(state)) return;
    if (screen === "start") begin([]);
    else screen = "end";
  }

  function obey(key: string | undefined): void {
    if (key === "Escape" && screen !== "play") begin([]);
    else if (screen === "start" && key === "1") begin(["blue"]);
    else if (screen === "start" && key === "2") begin(PLAYERS);
    else if (screen === "end" && key === "Enter") begin(people);
    else if (screen === "play" && (key === "p" || key === "Escape")) screen = "pause";
    else if (screen === "pause" && key === "p") screen = "play";
  }

  addEventListener("keydown", (event) => {
    if (!event.repeat && !isShortcut(event)) obey(event.key === "P" ? "p" : event.key);
  });
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", () => obey(button.dataset.key));
  }
  addEventListener("blur", () => {
    if (screen === "play") screen = "pause";
  });

  let lastFrame = 0;
  let owed = 0;
  const frame = (now: number) => {
    if (screen !== "pause") owed += Math.min(now - lastFrame, LONGEST_FRAME_MS);
    lastFrame = now;
    for (; owed >= STEP_MS; owed -= STEP_MS) step();

    showPanels(screen, state, people);
    const pixels = Math.round(canvas.clientWidth * devicePixelRatio);
    if (canvas.width !== pixels) Object.assign(canvas, { width: pixels, height: (pixels * height) / width });
    pen.setTransform(pixels / width, 0, 0, pixels / width, 0, 0);
    draw(pen, state, held);
    drawEffects(pen, effects);
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

try {
  run(newGame());
} catch (error) {
  write("#fault p", error instanceof Error ? error.message : String(error));
  document.body.dataset.screen = "fault";
}
