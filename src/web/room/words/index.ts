// All three languages come with the room's code, which a game on one screen never loads.
import { useContext } from "preact/hooks";
import type { Language } from "../../../index.js";
import { LanguageContext } from "../../messages/index.js";
import { english, type RoomWords } from "./en.js";
import { italian } from "./it.js";
import { portuguese } from "./pt-BR.js";

export type { RoomWords };

export const ROOM_WORDS: Readonly<Record<Language, RoomWords>> = { en: english, "pt-BR": portuguese, it: italian };

export function useRoomWords(): RoomWords {
  return ROOM_WORDS[useContext(LanguageContext).language];
}
