// What each row says of where it belongs, before any figure is read.
import { didYouMean } from "../kit/suggest.js";
import type { Place, PluginStep } from "../rules/board.js";
import type { Rules } from "../rules/rules.js";
import { type BoardField, KINDS, VAGUE_KINDS } from "./board-words.js";
import { isBlank } from "./numbers.js";
import { placesWithStep } from "./plugin-steps.js";
import type { Row } from "./row.js";
import { quoted } from "./words.js";

export type Kind = Place["kind"];

export interface Entry {
  readonly row: Row<BoardField>;
  readonly name: string;
  /** The kind that the row states, or that its group or its figures leave no doubt of. */
  readonly kind?: Kind;
  /** The kind that its name suggests, as "Chance 2" does. A street may have such a name too. */
  readonly namedKind?: Kind;
  /** The plug-in's step that its kind names. */
  readonly step?: PluginStep;
}

export const isDeedKind = (kind: Kind | undefined) => kind === "street" || kind === "railroad" || kind === "utility";

export function entryOf(row: Row<BoardField>, base: Rules): Entry {
  const name = row.peek("name");
  const suggested = /^via$/i.test(name) ? "go" : KINDS.meaningOf(name.replace(/ #?\d+$/, ""));
  const namedKind = isDeedKind(suggested) || suggested === "plugin" ? undefined : suggested;
  const word = row.text("kind") ?? "";
  const stated = KINDS.meaningOf(word);
  if (stated) return { row, name, namedKind, kind: stated };

  const vague = VAGUE_KINDS.meaningOf(word);
  if (vague ?? isBlank(word)) {
    const isStreet = row.has("hotel") || (vague === "deed" && row.has("house_cost"));
    return { row, name, namedKind, kind: kindAsGroup(row) ?? (isStreet ? "street" : vague && namedKind) };
  }
  const [step] = placesWithStep(word, base);
  if (!step) {
    const hint = didYouMean(word, KINDS.meanings) || `; the kinds are ${KINDS.meanings.join(", ")}`;
    row.addProblem("kind", `${quoted(word)} is not a kind of place${hint}`);
  }
  return { row, name, kind: "plugin", step };
}

/** Many sheets have no kinds, and put "Railroad" where a street has its colour. */
function kindAsGroup(row: Row<BoardField>): Kind | undefined {
  if (row.has("hotel")) return undefined;
  const kinds = (["group", "colour"] as const).map((field) => KINDS.meaningOf(row.peek(field)));
  return kinds.find((kind) => kind === "railroad" || kind === "utility");
}

export const isGo = ({ kind, namedKind }: Entry) => (kind ?? namedKind) === "go";

/** Whether the row could be about this place of the base. */
export function fits({ row, kind, namedKind }: Entry, place: Place | undefined): boolean {
  if (!place || kind) return place?.kind === kind && place !== undefined;
  if (row.has("rent")) return isDeedKind(place.kind);
  if (row.has("price")) return isDeedKind(place.kind) || place.kind === "tax" || namedKind === place.kind;
  return namedKind === undefined || !isDeedKind(place.kind);
}
