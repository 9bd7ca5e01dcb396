import { InputError } from "../rules/input-error.js";

type Contents = Readonly<Record<string, unknown>>;

/** Turns what one version of a format holds into what the next does. It is given data that is not yet checked. */
type Upgrade = (contents: Contents) => Contents;

/** A room's journal is upgraded as `{ ...heading, entries }`, and a boardgame.io match as its `G`. */
export type Format = "save" | "record" | "table" | "room" | "match";

/**
 * For each stored format, the steps from version 1 to the one that this release writes. Adding a step raises the
 * version. A new option needs none. A table holds a save's and a record's fields, so a step for those needs one for it.
 */
export const UPGRADES: Readonly<Record<Format, Upgrade[]>> = { save: [], record: [], table: [], room: [], match: [] };

export function versionOf(format: Format): number {
  return UPGRADES[format].length + 1;
}

/** What is stored is sound, and waits for the release that can read it. */
export class NewerFormat extends InputError {}

/**
 * What was stored in some version of a format, as this release would have stored it.
 *
 * @throws {@link InputError} if there is no such version, or not yet.
 */
export function upgraded(format: Format, version: unknown, contents: Contents): Contents {
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    throw new InputError(format, [{ path: "version", message: "must be a whole number from 1" }]);
  }
  if (version > versionOf(format)) {
    const message = `${version} is newer than this release reads (up to ${versionOf(format)}); update monopoly-accept`;
    throw new NewerFormat(format, [{ path: "version", message }]);
  }
  return UPGRADES[format].slice(version - 1).reduce((older, upgrade) => upgrade(older), contents);
}
