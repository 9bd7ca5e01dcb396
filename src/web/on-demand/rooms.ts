// A module of its own, so that a game on one screen loads nothing of the connection to a room, nor of its words.
export { createRoom } from "../../table/index.js";
export { RoomProblem } from "../room/problem.js";
