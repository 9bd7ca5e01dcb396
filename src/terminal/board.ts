import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import type { Seat } from "../engine/state.js";
import { printable } from "../kit/printable.js";
import type { PlaceDisplay } from "../table/index.js";
import { groupHue, inInk, onColour, type Paint, tokenHue } from "./hues.js";
import type { TextConnector } from "./text-connector.js";

/** Eleven cells and their borders make 78 columns. */
const CELL = 6;
const MOST_ACROSS = 11;
const WIDTH = 78;
const SIDE = 34;

/** The board as a ring, clockwise from Go, and then the players. Colour adds nothing that the marks do not say. */
export function drawBoard(ui: TextConnector, colour: boolean): string[] {
  const plain: Paint = (text) => text;
  const [paint, ink] = colour ? [onColour, inInk] : [plain, plain];
  const places = ui.places();
  const groups = [...new Set(places.flatMap(({ group }) => group ?? []))];
  const hueOf = (seat: Seat) => tokenHue(ui.player(seat).token, seat);

  function band({ number, group }: PlaceDisplay): string {
    const index = groups.indexOf(group ?? "");
    const label = pad(`${String(number).padStart(2)} ${index < 0 ? "" : lettersOf(index)}`, CELL);
    return paint(label, group === null ? undefined : groupHue(group, index, ui.view.rules));
  }

  function holding({ owner, houses, hotel, extra, mortgaged }: PlaceDisplay): string {
    const built = `${houses || ""}${hotel ? "H" : ""}${extra ? safe(ui.extra(extra).symbol) : ""}`;
    return owner === null ? "" : ink(`#${owner + 1}`, hueOf(owner)) + (built && `+${built}`) + (mortgaged ? "~" : "");
  }

  const tokens = (seats: readonly Seat[]) =>
    seats.map((seat, at) => paint(`${at === 0 ? "@" : ""}${seat + 1}`, hueOf(seat))).join("");

  function cell(place: PlaceDisplay, width: number): string[] {
    const [first = "", second = ""] = wrapAnsi(safe(place.name).replace(/ [-–] /g, " "), width).split("\n");
    const crowd = [place.tokens.slice(0, CELL - 1), place.tokens.slice(CELL - 1)];
    return [band(place), ...[first, second, holding(place)].map((line) => clip(line, width)), ...crowd.map(tokens)];
  }

  function side(place: PlaceDisplay | undefined): string {
    if (!place) return pad("", SIDE);
    const marks = [holding(place), tokens(place.tokens)].filter(Boolean).join(" ");
    const room = SIDE - CELL - 1 - stringWidth(marks);
    return `${band(place)} ${pad(clip(safe(place.name), marks ? room - 1 : room), room)}${marks}`;
  }

  const across = Math.min(MOST_ACROSS, Math.floor(places.length / 4) + 1, Math.floor(places.length / 2));
  const down = Math.ceil((places.length - 2 * across) / 2);
  const [right, left] = [places.slice(across, across + down), places.slice(2 * across + down).reverse()];
  const widths = Array.from({ length: across }, (_, index) => Math.floor((WIDTH - 1 + index) / across) - 1);
  const rule = (start: string, joint: string, end: string) =>
    start + widths.map((width) => "─".repeat(width)).join(joint) + end;
  const middle = (row: number) => pad(row === Math.floor(down / 2) ? " ↑  ↓" : "", WIDTH - 2 * SIDE - 4);

  function row(members: readonly PlaceDisplay[]): string[] {
    const cells = members.map((place, index) => cell(place, widths[index] ?? CELL));
    return (cells[0] ?? [])
      .map((_, line) => cells.map((each) => each[line] ?? ""))
      .filter((parts) => parts.some(Boolean))
      .map((parts) => `│${parts.map((part, index) => pad(part, widths[index] ?? CELL)).join("│")}│`);
  }

  return [
    rule("┌", "┬", "┐"),
    ...row(places.slice(0, across)),
    rule("├", "┴", "┤"),
    ...right.map((place, index) => `│${side(left[index])}│${middle(index)}│${side(place)}│`),
    rule("├", "┬", "┤"),
    ...row(places.slice(across + down, 2 * across + down).reverse()),
    rule("└", "┴", "┘"),
    ...legend(ui),
    ...standings(ui).map((line, seat) => `${tokens([seat])} ${clip(line, WIDTH - 3)}`),
    ...(ui.view.rules.freeParkingPot ? [safe(ui.phrases.status.pot(ui.sum(ui.view.bank.pot)))] : []),
  ];
}

/** The marks that these rules can put on the board. */
function legend(ui: TextConnector): string[] {
  const { players, buildings, mortgaged, groups } = ui.phrases.status.legend;
  const { building, mortgaging } = ui.view.rules;
  const extras = ui.extraBuildings(ui.language).map(({ symbol, text }) => safe(`+${symbol} ${text}`));
  return [
    [players, building && buildings, mortgaging && mortgaged, groups].filter(Boolean).join("  "),
    ...(extras.length > 0 ? wrapAnsi(extras.join("  "), WIDTH, { hard: true }).split("\n") : []),
  ];
}

function standings(ui: TextConnector): string[] {
  const { status } = ui.phrases;
  const rows = ui.players().map(({ seat, name, out, inJail, position }) => ({
    who: `${clip(safe(name), 20)} – ${clip(safe(ui.token(seat)), 10)}`,
    cash: safe(ui.cash(seat)),
    where: out ? status.out : inJail ? status.inJail : safe(ui.position(position)),
  }));
  const widest = (field: "who" | "cash") => Math.max(...rows.map((each) => stringWidth(each[field])));
  return rows.map(({ who, cash, where }) => `${pad(who, widest("who"))}  ${pad(cash, widest("cash"))}  ${where}`);
}

function lettersOf(index: number): string {
  return (index >= 26 ? lettersOf(Math.floor(index / 26) - 1) : "") + String.fromCharCode(97 + (index % 26));
}

function safe(text: string): string {
  return printable(text).replaceAll("\t", " ");
}

function pad(text: string, width: number): string {
  return text + " ".repeat(Math.max(width - stringWidth(text), 0));
}

function clip(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  return `${wrapAnsi(text, width - 1, { hard: true, wordWrap: false, trim: false }).split("\n")[0] ?? ""}…`;
}
