import type { Seat } from "../engine/state.js";
import type { Choice } from "../table/index.js";
import { bracketed, fold } from "./answers.js";
import { deedMenu } from "./deed-menus.js";
import type { Commands, Dialogue } from "./dialogue.js";
import { actionMenu, pluginActions } from "./option-menus.js";
import { COMMAND_NAMES, type CommandName } from "./phrases/en.js";
import type { Session } from "./session.js";
import { Overtaken } from "./terminal.js";
import { offerTrade, pickPlayer } from "./trading.js";

/** What a seat can type at its prompt. */
export interface SeatCommands {
  /** It takes every command that is open to the seat. */
  readonly dialogue: Dialogue;
  /** The moves to list. Help shows the rest, so that the lists stay as the course has them. */
  readonly listed: readonly CommandName[];
}

export function commandsOf(session: Session, seat: Seat): SeatCommands {
  const { ui } = session;
  const choices = ui.choices(seat).filter(({ type }) => type !== "roll" || offersThrow(session, seat));
  // Menus and follow-up questions take these commands, and no moves.
  const dialogue = session.dialogue.with({
    status(name) {
      const seats = ui.players().map((player) => player.seat);
      const whose = name ? seatCalled(session, name, seats) : seat;
      if (whose !== undefined) dialogue.say(...session.ui.status(whose), ...ui.prompt(null, ui.language).notes);
    },
    async resign() {
      const sure = await session.dialogue.confirm(ui.phrases.ask.resign(ui.address(seat)));
      if (sure) await session.act({ type: "resign", player: seat });
    },
  });
  const moves: Commands = Object.fromEntries(
    choices.map((choice) => [choice.type, commandFor(session, dialogue, choice)]),
  );
  const listed = COMMAND_NAMES.filter((name) => moves[name]);
  delete moves.resign;
  // The menu says why a plug-in's action is refused.
  if (ui.view.phase.type !== "plugin" && pluginActions(ui, seat).length > 0)
    moves.plugin ??= () => actionMenu(session, dialogue, seat);

  const others = ui.opponents(seat).filter(session.isHere);
  if (ui.player(seat).awaited && others.length > 0) {
    moves.as = (name) => actOutOfTurn(session, dialogue, others, name);
    if (others.some((other) => ui.choices(other).some(({ type }) => type !== "resign"))) listed.push("as");
  }
  // The course gives a debtor no word for giving up. It is listed where the rules keep it for a hopeless case.
  const offersGivingUp = ui.view.rules.mustRaiseCash || !(moves.mortgage ?? moves.sell);
  return { dialogue: dialogue.with(moves), listed: listed.filter((name) => name !== "giveUp" || offersGivingUp) };
}

/** A throw is legal when the fine is due, but would take it unasked, so the prompt leaves it out. */
function offersThrow({ ui }: Session, seat: Seat): boolean {
  return ui.answers(seat).some(({ action }) => action.type === "roll");
}

/** Lists the commands, and takes them until one changes the table. */
export function askCommand({ dialogue, listed }: SeatCommands, ...preface: readonly string[]): Promise<never> {
  return dialogue.askCommands(
    ...preface,
    dialogue.phrases.turn.available + wordsOf(dialogue, [...listed, "status", "quit"]),
  );
}

export function wordsOf({ phrases }: Dialogue, names: readonly CommandName[]): string {
  return bracketed(names.map((name) => phrases.commands[name][0]));
}

/** `undefined` for a move that a question asks for. */
function commandFor(session: Session, dialogue: Dialogue, { type, action }: Choice): (() => Promise<void>) | undefined {
  switch (type) {
    case "build":
    case "sell":
    case "mortgage":
    case "unmortgage":
      return () => deedMenu(session, dialogue, action.player, type);
    case "proposeTrade":
    case "counterTrade":
      return () => offerTrade(session, dialogue, action.player);
    case "plugin":
      return session.ui.view.phase.type === "plugin" ? undefined : () => actionMenu(session, dialogue, action.player);
    case "payFine":
      // As in the course, a fine that is paid by choice goes untold.
      return () => (offersThrow(session, action.player) ? session.actQuietly(action) : session.act(action));
    case "roll":
    case "endTurn":
    case "useJailCard":
    case "payDebt":
    case "giveUp":
    case "withdrawTrade":
      return () => session.act(action);
    default:
      return undefined;
  }
}

/** Lends the keyboard to another person for one piece of business. */
async function actOutOfTurn(
  session: Session,
  dialogue: Dialogue,
  others: readonly Seat[],
  name: string,
): Promise<void> {
  const { ui } = session;
  const { turn } = ui.phrases;
  const seat = name ? seatCalled(session, name, others) : await pickPlayer(ui, dialogue, others);
  if (seat === undefined) return;
  const theirs = commandsOf(session, seat);
  const back = () => Promise.reject(new Overtaken());
  try {
    await askCommand(
      { dialogue: theirs.dialogue.with({ back }), listed: [...theirs.listed, "back"] },
      turn.actingAs(ui.name(seat)),
    );
  } catch (error) {
    if (!(error instanceof Overtaken)) throw error;
    const now = session.ui;
    if (now.view.phase === ui.view.phase) dialogue.say(now.event({ ...now.view.turn, type: "turnStarted" }));
    throw error;
  }
}

/** By name, or by the number that the board shows. Explains a miss. */
function seatCalled({ ui, dialogue }: Session, name: string, seats: readonly Seat[]): Seat | undefined {
  const seat =
    seats.find((each) => fold(ui.name(each)) === fold(name)) ?? seats.find((each) => String(each + 1) === name);
  if (seat === undefined) dialogue.say(ui.phrases.wrong.oneOf(bracketed(seats.map((each) => ui.name(each)))));
  return seat;
}
