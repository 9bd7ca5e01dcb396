// The words round the canvas: the scoreboard, and the start, pause and end screens of index.html.
import { flying, leader, type Player, PLAYERS, type State } from "../rules/model.js";
import { stepsIn } from "../rules/parameters.js";

export type Screen = "start" | "play" | "pause" | "end";

export function element<Kind extends Element>(selector: string, kind: new () => Kind): Kind {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}`);
  return found;
}

export function write(selector: string, text: string | number): void {
  const target = element(selector, HTMLElement);
  if (target.textContent !== String(text)) target.textContent = String(text);
}

export function showPanels(screen: Screen, state: State, people: readonly Player[]): void {
  const { ships, level, crystalsLeft, parameters } = state;
  const nameOf = (player: Player) => (people.includes(player) ? player : "computer");
  document.body.dataset.screen = screen;
  write("#level", `Level ${level} of ${parameters.levels}`);
  write("#crystals", `◆ ${crystalsLeft} to collect`);
  for (const player of PLAYERS) {
    const { score, lives, shield, recharge } = ships[player];
    for (const panel of ["header", "#end"]) {
      write(`${panel} .${player} .name`, nameOf(player));
      write(`${panel} .${player} .score`, score);
    }
    write(`header .${player} .lives`, lives === 0 ? "Out" : `${lives - 1} spare ${lives === 2 ? "life" : "lives"}`);
    const charge = 1 - recharge / Math.max(1, stepsIn(parameters.rechargeSeconds));
    const meter = element(`header .${player} progress`, HTMLProgressElement);
    meter.value = shield > 0 ? shield / stepsIn(parameters.shieldSeconds) : charge;
    meter.classList.toggle("charging", shield === 0 && recharge > 0);
  }
  if (screen !== "end") return;
  const winner = leader(state);
  element("#winner", HTMLElement).className = winner ?? "";
  write("#winner", winner ? `${nameOf(winner)} wins` : "A draw");
  write("#reason", flying(state).length > 0 ? "Every crystal is collected" : `Both ships were lost in level ${level}`);
}
