import { type Action, type Control, CONTROLS, type Player } from "../rules/model.js";

/** Keys by their place on the keyboard, so that they stay together on any layout. */
const KEYS: Record<Player, Record<Control, string>> = {
  blue: { thrust: "KeyW", brake: "KeyS", left: "KeyA", right: "KeyD", phaser: "KeyF", shield: "KeyG" },
  orange: {
    thrust: "ArrowUp",
    brake: "ArrowDown",
    left: "ArrowLeft",
    right: "ArrowRight",
    phaser: "KeyK",
    shield: "KeyL",
  },
};

const GAME_KEYS = new Set(Object.values(KEYS).flatMap((keys) => Object.values(keys)));

export const isShortcut = (event: KeyboardEvent) => event.ctrlKey || event.metaKey || event.altKey;

/** Listens to the keys. The function that it returns gives these players' actions for one step. */
export function watchKeyboard(): (players: readonly Player[]) => Action[] {
  const down = new Set<string>();
  // A key that goes down and up between two steps still counts once.
  const tapped = new Set<string>();
  addEventListener("keydown", (event) => {
    if (isShortcut(event) || !GAME_KEYS.has(event.code)) return;
    event.preventDefault();
    down.add(event.code);
    tapped.add(event.code);
  });
  addEventListener("keyup", (event) => down.delete(event.code));
  addEventListener("blur", () => down.clear());

  return (players) => {
    const held = new Set([...down, ...tapped]);
    tapped.clear();
    return players.flatMap((player) =>
      CONTROLS.filter((control) => held.has(KEYS[player][control])).map((type) => ({ type, player })),
    );
  };
}
