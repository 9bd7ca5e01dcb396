export type { Seating } from "./computer.js";
export {
  type Answer,
  type Choice,
  type Decision,
  type PlaceDisplay,
  type PlayerDisplay,
  UserInterfaceConnector,
} from "./connector.js";
export type { GoodForm } from "./goods.js";
export { type GroupColour, groupColours } from "./group-colours.js";
export { type GuardedSnapshot, type GuardedTable, type GuardOptions, guardTable } from "./guard.js";
export { type BoardLayout, boardLayout, type BoardCell } from "./layout.js";
export type { TableOptions } from "./options.js";
export type { Prompt, PromptForm, PromptOption } from "./prompt.js";
export type { Business, Site } from "./sites.js";
export type { BotFault, Occupant, TableClient, TableRefusal, TableSnapshot } from "./snapshot.js";
export { type AsyncTable, createTable, loadTable, type Table } from "./table.js";
export { roomCodeIn } from "../wire/address.js";
export { createRoom, joinRoom, resumeRoom, watchRoom } from "./remote/client.js";
export { RoomError, type RoomErrorCode } from "../wire/errors.js";
export type { ConnectOptions } from "./remote/line.js";
export type { Deadline, Room, RoomSnapshot } from "./remote/room.js";
export type { Newcomer, RoomPlan, RoomSeat } from "../wire/seats.js";
