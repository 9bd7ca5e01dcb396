const MESSAGES = {
  malformedMessage: "The message is not one that the protocol knows.",
  unsupportedVersion: "The server speaks another version of the protocol.",
  messageTooLarge: "The message is larger than the server takes.",
  tooManyMessages: "Messages are coming faster than the server takes them.",
  staleMessage: "A later message has been applied already.",
  notInRoom: "Create a room or enter one first.",
  alreadyInRoom: "This connection is in a room already.",
  invalidRoom: "A room cannot be made with these settings.",
  serverFull: "The server has as many rooms or connections as it allows.",
  tooManyRooms: "Your address has made as many rooms as the server allows.",
  noSuchRoom: "There is no room with this code.",
  roomFull: "The room has no place left.",
  invalidName: "A name or a token must be 1 to 40 characters of plain text.",
  nameTaken: "Somebody in the room has this name.",
  tokenTaken: "Somebody in the room has this token.",
  badKey: "No seat in this room has this key.",
  alreadyStarted: "The game has started.",
  notStarted: "The game has not started.",
  notOver: "The game is not over.",
  tooFewPlayers: "A game needs two players.",
  notHost: "Only the host can do that.",
  notSeated: "Spectators can only watch.",
  notYourSeat: "You can act only for your own seat.",
  notAPlayerAction: "Only a player's action can be sent.",
  overtaken: "Another offer or auction opened before this answer arrived.",
  noSuchSeat: "The room has no such seat for a person.",
  playerIsPresent: "That player is here.",
  gameTooLong: "The game has as many actions as the server keeps.",
  unavailable: "The server cannot keep this room just now.",
  replaced: "This seat has been opened somewhere else.",
  removed: "The host has removed you from the room.",
  roomClosed: "The room has been closed.",
  unreachable: "The server cannot be reached.",
  disconnected: "The connection has been closed.",
} as const;

/** Why a server said no, where the rules of the game are not the cause. Codes are stable; later releases may add some. */
export type RoomErrorCode = keyof typeof MESSAGES;

/** A request that a room or its server turned down. The message is in English: translate by `code`. */
export class RoomError extends Error {
  override readonly name = "RoomError";
  /** Why, in a word that later releases keep. */
  readonly code: RoomErrorCode;

  constructor(code: RoomErrorCode, message: string = MESSAGES[code]) {
    super(message);
    this.code = code;
  }
}
