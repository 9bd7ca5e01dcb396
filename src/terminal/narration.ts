import type { EventOf, GameEvent } from "../engine/events.js";
import { applyEvent, type Scene, sceneOf } from "../engine/scene.js";
import type { GameView, Seat } from "../engine/state.js";
import { describeCard } from "../text/describe.js";
import type { TextConnector } from "./text-connector.js";

/** A line to show, and the player who drew the card that it reads out, if it does. */
interface Line {
  readonly text: string;
  readonly drawnBy?: Seat;
}

/** A change, told as the course tells it: a throw and its move are one sentence. */
export function narrate(events: readonly GameEvent[], before: GameView, ui: TextConnector): Line[] {
  const { turn, ask } = ui.phrases;
  const lines: Line[] = [];
  const say = (...texts: string[]) => lines.push(...texts.map((text) => ({ text })));
  const told = new Set<GameEvent>();
  let scene = sceneOf(before);

  function tellThrow({ player, dice: both }: EventOf<"rolled">, later: readonly GameEvent[]): void {
    const dice = both.filter((face) => face > 0);
    const outcome = later.find(({ type }) => type === "moved" || type === "stayedInJail");
    if (outcome?.type === "stayedInJail") say(turn.threwInVain(ui.name(player), dice));
    else if (outcome?.type === "moved" && outcome.reason === "throw") {
      say(turn.threwAndMoved(ui.name(player), dice, ui.position(outcome.to)).replace(/!\.$/, "!"));
      const [next] = later.filter((event) => event !== outcome);
      const isAsked = ui.view.phase.type === "tax" || ui.view.phase.type === "plugin";
      if (next ? next.type === "turnStarted" : !isAsked) say(turn.nothing);
    } else {
      say(turn.threw(ui.name(player), dice));
      return;
    }
    told.add(outcome);
  }

  for (const [index, event] of events.entries()) {
    if (told.has(event) || goesWithoutSaying(event)) {
      // Another sentence has it.
    } else if (event.type === "turnStarted") say(...turnOpening(event.player, scene, ui));
    else if (event.type === "rolled" && event.reason !== "rent") tellThrow(event, events.slice(index + 1));
    else if (event.type === "cardDrawn")
      lines.push({ text: describeCard(event, ui.view, ui.language), drawnBy: event.player });
    else if (event.type === "deedOffered") say(ask.forSale(ui.place(event.place), ui.sum(event.price)));
    else if (event.type === "deedDeclined") say(declined(event, scene, ui));
    else if (event.type === "playerOut" && event.reason === "bankrupt") say(turn.excluded(ui.name(event.player)));
    else say(ui.event(event));
    scene = applyEvent(scene, event);
  }
  return lines;
}

/** What people need to know to take up a game where it stands. */
export function recap(ui: TextConnector): string[] {
  const { phase, turn } = ui.view;
  if (phase.type === "over") return [ui.event({ ...phase, type: "gameOver" })];
  const lines = turnOpening(turn.player, ui.view, ui);
  if (phase.type === "trade") lines.push(ui.event({ type: "tradeProposed", trade: phase.trade }));
  if (phase.type === "purchase") {
    const deed = ui.place(phase.place);
    lines.push(ui.phrases.ask.forSale(deed, ui.sum(deed.price ?? 0)));
  }
  if (phase.type === "auction") {
    const bids = phase.bids.slice(0, 1).map((bid) => ui.event({ type: "bidPlaced", ...bid }));
    lines.push(ui.event({ ...phase, type: "auctionStarted" }), ...bids);
  }
  return lines;
}

function turnOpening(seat: Seat, { players }: Pick<Scene, "players">, ui: TextConnector): string[] {
  const { turn } = ui.phrases;
  return ["", turn.began(ui.name(seat)), ...(players[seat]?.inJail ? [turn.inJail(ui.name(seat))] : [])];
}

function declined(event: EventOf<"deedDeclined">, scene: Scene, ui: TextConnector): string {
  const needed = ui.place(event.place).price ?? 0;
  const cash = scene.players[event.player]?.cash ?? 0;
  return cash < needed ? ui.refusal({ code: "notEnoughCash", seat: event.player, needed, cash }) : ui.event(event);
}

/** The event beside each of these tells the same. */
function goesWithoutSaying(event: GameEvent): boolean {
  switch (event.type) {
    case "deedMoved":
      return event.reason === "purchase" || event.reason === "auction";
    case "paid":
      return event.reason === "auction";
    case "mortgageChanged":
      return event.reason === "owner";
    default:
      return false;
  }
}
