// A module of its own, so that the rest of the facade is left out of the page.
export { toScript } from "../../facade/index.js";
