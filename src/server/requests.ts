import { isPlayerAction } from "../engine/core/dispatch.js";
import { isPluginError } from "../engine/plugins/guards.js";
import { PLAYER_COUNT } from "../engine/setup.js";
import { RoomError } from "../wire/errors.js";
import type { Reply } from "../wire/protocol.js";
import { overLimit } from "./limits.js";
import type { Match } from "./match.js";
import type { RequestMessage } from "./messages.js";
import type { Peer } from "./peer.js";
import type { Room } from "./room.js";

type Answer = Omit<Reply, "type" | "id">;

/** Does what a client asks of its room, if it may, and replies. */
export function answer(room: Room, peer: Peer, request: RequestMessage): void {
  const reply = (contents: Answer) => room.tell(peer, { type: "reply", id: request.id, ...contents });
  try {
    reply(carryOut(room, peer, request));
  } catch (error) {
    if (error instanceof RoomError) return reply({ error: { code: error.code, message: error.message } });
    if (!isPluginError(error)) return room.context.onFailure(error);
    room.context.onPluginError(error);
    const { message } = error;
    reply(
      request.type === "act"
        ? { refusal: { code: "forbidden", reason: message } }
        : { error: { code: "invalidRoom", message } },
    );
  }
}

function carryOut(room: Room, peer: Peer, request: RequestMessage): Answer {
  const { roster, attendance } = room;
  if (!attendance.peers.has(peer)) throw new RoomError("notInRoom");
  if (request.type === "record") return { record: matchOf(room).publicRecord() };

  const member = attendance.peers.get(peer);
  const seat = roster.seatOf(member);
  if (!member || seat === null) throw new RoomError("notSeated");
  // It was applied, and the reply was lost.
  if (request.id === member.lastId) return {};
  if (request.id < member.lastId) throw new RoomError("staleMessage");
  if (room.isTooLong) throw overLimit("gameTooLong", room.context.limits.actions, "action");
  const by = { seat, id: request.id };

  switch (request.type) {
    case "act": {
      const match = matchOf(room);
      const { action, revision } = request;
      if (!isPlayerAction(action)) throw new RoomError("notAPlayerAction");
      if (action.player !== seat) throw new RoomError("notYourSeat");
      const refusal = match.act(action, revision);
      if (!refusal) room.commit(match, by);
      return { refusal };
    }
    case "start":
      if (attendance.host !== member) throw new RoomError("notHost");
      if (room.match) throw new RoomError("alreadyStarted");
      if (roster.filled().length < PLAYER_COUNT.least) throw new RoomError("tooFewPlayers");
      room.start(by);
      return {};
    case "handOver": {
      if (attendance.host !== member) throw new RoomError("notHost");
      const chair = roster.chairs[request.seat];
      if (!chair || (room.match && !chair.member && !request.bot)) throw new RoomError("noSuchSeat");
      if (attendance.peerOf(chair.member)) throw new RoomError("playerIsPresent");
      room.handOver(request.seat, request.bot, by);
      return {};
    }
    case "leave":
      if (room.match) throw new RoomError("alreadyStarted");
      attendance.peers.set(peer, undefined);
      room.handOver(seat, null, by);
      return {};
  }
}

function matchOf({ match }: Room): Match {
  if (!match) throw new RoomError("notStarted");
  return match;
}
