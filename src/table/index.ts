export type { Seating } from "./computer.js";
export {
  type Choice,
  type Decision,
  type PlaceDisplay,
  type PlayerDisplay,
  UserInterfaceConnector,
} from "./connector.js";
export type { Business, Site } from "./sites.js";
export type { BotFault, Occupant, TableClient, TableSnapshot } from "./snapshot.js";
export { createTable, loadTable, type Table, type TableOptions } from "./table.js";
export { roomCodeIn } from "./remote/address.js";
export { createRoom, joinRoom, resumeRoom, watchRoom } from "./remote/client.js";
export { RoomError, type RoomErrorCode } from "./remote/errors.js";
export type { ConnectOptions } from "./remote/line.js";
export type { Newcomer, RoomPlan, RoomSeat } from "./remote/protocol.js";
export type { Deadline, Room, RoomSnapshot } from "./remote/room.js";
