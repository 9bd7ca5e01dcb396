// A module of its own, so that a game on one screen loads nothing of the connection to a room.
export { createRoom } from "../../table/index.js";
