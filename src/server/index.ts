export type { Limits } from "./limits.js";
export { type RoomServer, type ServerOptions, startServer } from "./server.js";
