// Cards follow their places from the base's board to a new one, which may have other names and another length.
import type { Json } from "../kit/json.js";
import type { Board } from "../rules/board.js";
import { type Card, type CardOption, targetOf, withPlaceRenamed } from "../rules/cards.js";
import { LIMITS } from "../rules/limits.js";

/**
 * Where a place is on the new board: where its name is, or at the same index, or as far along the places of its kind.
 * Nowhere, if the board has none of that kind.
 */
function counterpart(index: number, before: Board, after: Board): number | undefined {
  const kind = before[index]?.kind;
  if (before.length === after.length && after[index]?.kind === kind) return index;
  const alike = (board: Board) => board.flatMap((place, at) => (place.kind === kind ? at : []));
  const [old, fresh] = [alike(before), alike(after)];
  return fresh[Math.round((old.indexOf(index) / Math.max(1, old.length - 1)) * (fresh.length - 1))];
}

function placeFor(to: string | number, before: Board, after: Board): number | undefined {
  const index = typeof to === "number" ? to : before.findIndex(({ name }) => name === to);
  const named = after.flatMap(({ name }, at) => (name === to ? at : []));
  const moved = counterpart(index, before, after);
  return named.length === 0 || named.includes(moved ?? -1) ? moved : named[0];
}

/** A plug-in's card may list groups as its data, and those follow their streets. */
function withGroupsFollowed<Kind extends Card | CardOption>(card: Kind, before: Board, after: Board): Kind {
  if (card.effect !== "plugin" || !Array.isArray(card.data)) return card;
  const firstOf = (board: Board, group: Json) => board.findIndex((place) => "group" in place && place.group === group);
  const renamed = new Map<string, string>();
  const data = (card.data as readonly Json[]).map((group) => {
    const place =
      firstOf(after, group) < 0 ? after[counterpart(firstOf(before, group), before, after) ?? -1] : undefined;
    if (place?.kind !== "street" || typeof group !== "string") return group;
    renamed.set(group, place.group);
    return place.group;
  });
  return { ...card, data, text: [...renamed].reduce((text, [old, name]) => reworded(text, old, name), card.text) };
}

function reworded(text: string, old: string, name: string): string {
  const fresh = old === name ? text : withPlaceRenamed(text, old, name);
  return fresh.length > LIMITS.cardText ? text : fresh;
}

/** The card on the new board, or nothing if that has no place for it. */
export function followed<Kind extends Card | CardOption>(card: Kind, before: Board, after: Board): Kind | undefined {
  const has = (kind: string) => after.some((place) => place.kind === kind);
  if (card.effect === "goToJail") return has("jail") ? card : undefined;
  if (card.effect === "nearest") return has(card.kind) ? card : undefined;
  if (card.effect === "choice") {
    const options = card.options.flatMap((option) => followed(option, before, after) ?? []);
    if (options.length < card.options.length) return undefined;
    const text = card.options.reduce(
      (text, option) => followed({ ...option, text }, before, after)?.text ?? text,
      card.text,
    );
    return { ...card, text, options };
  }
  const to = targetOf(card);
  const old = typeof to === "number" ? before[to] : before.find(({ name }) => name === to);
  if (to === undefined || !old) return withGroupsFollowed(card, before, after);
  const index = placeFor(to, before, after);
  const name = after[index ?? -1]?.name;
  if (name === undefined) return undefined;
  const isShared = after.filter((place) => place.name === name).length > 1;
  return {
    ...card,
    text: reworded(card.text, old.name, name),
    [card.effect === "plugin" ? "data" : "to"]: isShared || typeof to === "number" ? index : name,
  };
}
