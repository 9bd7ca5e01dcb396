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
export { createTable, openTable, type Table, type TableOptions } from "./table.js";
