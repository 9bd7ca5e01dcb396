import type { PlaceDisplay, PlayerDisplay, UserInterfaceConnector } from "../../src/table/index.js";

declare const ui: UserInterfaceConnector;

// The index that `map` passes must not be taken for a language.
export const places: PlaceDisplay[] = [0].map(ui.place.bind(ui));
export const players: PlayerDisplay[] = [0].map(ui.player.bind(ui));
// @ts-expect-error A number is no language.
ui.place(0, 1);
