// A module of its own, so that only a game of an edition, read in another language, loads its cards' translations.
export { editionCards } from "../../variants/index.js";
