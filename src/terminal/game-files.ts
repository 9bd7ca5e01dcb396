import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { GameSource } from "../engine/variant.js";
import { toScript } from "../facade/writing/to-script.js";
import { freePath, isSameFile, readText, reasonOf } from "../script/node/files.js";
import { loadTable, type Table } from "../table/index.js";
import type { Dialogue } from "./dialogue.js";
import { checkWritable, typedPath, writeAtomically } from "./files.js";

const UNFINISHED = "monopoly-unfinished";
const SUGGESTED = "monopoly.json";

/** The first line of each script that `--record` writes, by which it knows a file that it may replace. */
const RECORD_HEADER = "# A game recorded by monopoly-accept play.";

/** Throws with the cause if a script cannot be written here, or would replace something else. */
export function checkRecordFile(path: string): void {
  checkWritable(path);
  const old = existsSync(path) ? readText(path) : "";
  if (old !== "" && !old.startsWith(RECORD_HEADER)) throw new Error("it exists, and is not an earlier recording");
}

/** Keeps games in files: saves, the save of an unfinished game, and the script of `--record`. */
export class GameFiles {
  readonly #dialogue: Dialogue;
  readonly #game: GameSource;
  /** The file that the running game was last saved in or opened from, and how the game then stood. */
  #last: { readonly path: string; readonly text: string } | undefined;

  constructor(dialogue: Dialogue, game: GameSource) {
    this.#dialogue = dialogue;
    this.#game = game;
  }

  /** Throws with the cause if the file cannot be played. */
  open(path: string): Table {
    const table = loadTable(readText(path), { game: this.#game, pace: "stepped" });
    const { manualDice, manualCards } = table.getState().secrets;
    if (manualDice || manualCards) throw new Error(this.#dialogue.phrases.files.manual);
    this.#last = { path, text: table.save() };
    return table;
  }

  /** The open command. It explains a failure, and then gives nothing. */
  async askToOpen(argument: string): Promise<Table | undefined> {
    const { files } = this.#dialogue.phrases;
    const path = await this.#askPath(argument);
    try {
      const table = this.open(path);
      this.#dialogue.say(files.opened(path));
      return table;
    } catch (error) {
      this.#dialogue.say(...files.notOpened(path, reasonOf(error)).split("\n"));
      return undefined;
    }
  }

  /** The save command. */
  async askToSave(table: Table, argument: string): Promise<void> {
    const { files } = this.#dialogue.phrases;
    const path = await this.#askPath(argument);
    const isAnother = existsSync(path) && !(this.#last && isSameFile(path, this.#last.path));
    if (isAnother && !(await this.#dialogue.confirm(files.replace(path)))) return;
    if (this.#save(table, path)) this.#dialogue.say(files.saved(path));
  }

  /** Gives the file that holds the game now. Nobody can be asked, so it replaces none that a person has named. */
  saveUnfinished(table: Table): string | undefined {
    const last = this.#last;
    if (last?.text === table.save() && existsSync(last.path)) return last.path;
    const here = last && basename(last.path).startsWith(UNFINISHED) ? last.path : freePath(UNFINISHED, ".json");
    return [here, freePath(join(tmpdir(), UNFINISHED), ".json")].find((path) => this.#save(table, path));
  }

  /** `false` if the script could not be written. A game with no past has none to write. */
  record(table: Table, path: string): boolean {
    const record = table.getRecord();
    if (!record) return true;
    const written = this.#write(path, () => {
      checkRecordFile(path);
      return `${RECORD_HEADER}\n${toScript(record, table.game)}`;
    });
    if (written) this.#dialogue.say(this.#dialogue.phrases.files.recorded(path));
    return written;
  }

  async #askPath(argument: string): Promise<string> {
    const suggestion = this.#last?.path ?? SUGGESTED;
    const prompt = this.#dialogue.phrases.files.name(suggestion);
    return typedPath(argument || (await this.#dialogue.ask([prompt], (answer) => answer || suggestion)));
  }

  #save(table: Table, path: string): boolean {
    const written = this.#write(path, table.save);
    if (written) this.#last = { path, text: table.save() };
    return written;
  }

  #write(path: string, text: () => string): boolean {
    try {
      writeAtomically(path, text());
      return true;
    } catch (error) {
      this.#dialogue.say(this.#dialogue.phrases.files.notSaved(path, reasonOf(error)));
      return false;
    }
  }
}
