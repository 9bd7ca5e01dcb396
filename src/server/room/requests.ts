import { isPlayerAction } from "../../engine/core/dispatch.js";
import { traitsOf } from "../../engine/core/rulebook.js";
import { PLAYER_COUNT, type Setup } from "../../engine/setup.js";
import { RoomError } from "../../wire/errors.js";
import type { Reply } from "../../wire/protocol.js";
import { secureStart } from "../../wire/secure-chance.js";
import { overLimit } from "../limits.js";
import type { RequestMessage } from "../messages.js";
import type { Entry, Receipt } from "./entries.js";
import type { Match } from "./match.js";
import { opening, personsMove } from "./moves.js";
import { hostOf, isPresent } from "./presence.js";
import type { Member } from "./roster.js";
import type { Moment } from "./moment.js";
import type { RoomState } from "./state.js";

export type Answer = Omit<Reply, "type" | "id">;

/**
 * The entry that a request calls for, or else its answer. Once the entry is stored, by this server or another, the same
 * request is only acknowledged.
 *
 * @throws {@link RoomError}
 */
export function judgeRequest(moment: Moment, member: Member | undefined, request: RequestMessage): Entry | Answer {
  const { state, presence, limits, now } = moment;
  const { roster, match } = state;
  if (request.type === "record") return recordOf(matchOf(state));

  const seat = roster.seatOf(member);
  if (!member || seat === null) throw new RoomError("notSeated");
  if (request.id === member.lastId) return {};
  if (request.id < member.lastId) throw new RoomError("staleMessage");
  // A rematch needs room to be played out.
  const most = request.type === "rematch" ? limits.actions / 2 : limits.actions;
  if (state.length >= most) throw overLimit("gameTooLong", limits.actions, "action");
  const by = { seat, id: request.id };
  const mustBeHost = () => {
    if (hostOf(presence, roster, limits.hostAwayTime, now) !== member) throw new RoomError("notHost");
  };

  switch (request.type) {
    case "act": {
      const { action, revision = Infinity } = request;
      const position = matchOf(state).state;
      if (!isPlayerAction(action)) throw new RoomError("notAPlayerAction");
      if (action.player !== seat) throw new RoomError("notYourSeat");
      // A late answer would go to whichever deal is open by then.
      if (revision < state.dealOpened && traitsOf(action.type).answersDeal) throw new RoomError("overtaken");
      // Whoever moves is back. This entry has no receipt, so the move itself is judged next.
      if (state.isBot(seat)) return { type: "handOver", seat, bot: null };
      const actions = personsMove(state.game, position, action);
      return Array.isArray(actions) ? { type: "move", by, actions } : { refusal: actions };
    }
    case "start":
      mustBeHost();
      if (match) throw new RoomError("alreadyStarted");
      if (roster.filled().length < PLAYER_COUNT.least) throw new RoomError("tooFewPlayers");
      return startOf(state, roster.players(), by);
    case "rematch":
      if (!matchOf(state).isOver) throw new RoomError("notOver");
      return startOf(state, matchOf(state).setup.players, by);
    case "handOver": {
      const handOver = { type: "handOver", by, seat: request.seat, bot: request.bot } as const;
      if (match && request.seat === seat && !request.bot) return handOver;
      mustBeHost();
      const chair = roster.chairs[request.seat];
      if (!chair || (match && !chair.member && !request.bot)) throw new RoomError("noSuchSeat");
      if (isPresent(presence, chair.member)) throw new RoomError("playerIsPresent");
      return handOver;
    }
    case "remove":
      mustBeHost();
      if (match) throw new RoomError("alreadyStarted");
      if (roster.nameAt(request.seat) !== request.name) throw new RoomError("noSuchSeat");
      return { type: "handOver", by, seat: request.seat, bot: null };
    case "leave":
      if (match) throw new RoomError("alreadyStarted");
      return { type: "handOver", by, seat, bot: null };
  }
}

function startOf({ game, settings }: RoomState, players: Setup["players"], by: Receipt): Entry {
  const start = secureStart(game, players, settings.rules);
  return { type: "start", by, setup: { ...start.setup, rules: undefined }, actions: opening(game, start) };
}

function recordOf(match: Match): Answer {
  const { setup, actions } = match.publicRecord();
  const timedOut: number[] = [];
  const plain = actions.map((action, index) => {
    if (action.type !== "refuseTrade" || !action.timedOut) return action;
    timedOut.push(index);
    return { type: action.type, player: action.player };
  });
  return { record: { setup, actions: plain }, ...(timedOut.length > 0 && { timedOut }) };
}

function matchOf({ match }: RoomState): Match {
  if (!match) throw new RoomError("notStarted");
  return match;
}
