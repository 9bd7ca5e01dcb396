export type { Limits } from "./limits.js";
export type { ServerOptions } from "./options.js";
export { type RoomServer, startServer } from "./server.js";
