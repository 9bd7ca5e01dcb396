import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { toBoardgameIo } from "../../src/adapters/boardgame-io.js";
import { loadGame, loadRecord, presets, saveGame, saveRecord } from "../../src/index.js";
import { UPGRADES } from "../../src/save/formats.js";
import { headingOf, readRoom } from "../../src/server/room/entries.js";
import { loadTable } from "../../src/table/index.js";
import { seats } from "../support/table.js";

const fixture = (folder, name) => readFileSync(`test/${folder}/fixtures/format-1/${name}.json`, "utf8");

/** As if two later releases had each changed the format, by adding their number to Ana's name. */
function addSteps(format) {
  const step = (version) => (contents) => JSON.parse(JSON.stringify(contents).replace(/"(Ana\d?)"/g, `"$1${version}"`));
  UPGRADES[format].push(step(2), step(3));
  onTestFinished(() => void UPGRADES[format].splice(-2));
}

test.each([
  ["save", fixture("save", "mid-debt"), loadGame, saveGame],
  ["record", fixture("save", "record"), loadRecord, saveRecord],
  ["table", fixture("table", "table"), loadTable, (table) => table.save()],
])(
  "a %s goes through the steps after its version, in order, and is written in the last",
  (format, text, load, save) => {
    addSteps(format);
    const written = save(load(text));
    expect([JSON.parse(written).version, written.match(/"Ana\d*"/)[0]]).toEqual([3, '"Ana23"']);
    expect(save(load(text.replace('"version": 1', '"version": 2')))).toContain('"Ana3"');
    expect(save(load(text.replace('"version": 1', '"version": 3')))).toContain('"Ana"');
    expect(() => load(text.replace('"version": 1', '"version": 4'))).toThrow(
      "4 is newer than this release reads (up to 3)",
    );
  },
);

test("so do the entries of a room's journal", () => {
  const settings = { rules: presets.course, seats: [null, null], auctionSeconds: 15, offerSeconds: 60 };
  const lines = [headingOf(settings), { type: "join", seat: 0, name: "Ana", keyHash: "0".repeat(64) }];
  addSteps("room");
  expect([readRoom(lines).entries[0].name, headingOf(settings).version]).toEqual(["Ana23", 3]);
});

test("and so does a boardgame.io match, with its next move", () => {
  const game = toBoardgameIo();
  const G = game.setup({ ctx: { numPlayers: 2 } }, { players: seats(2) });
  addSteps("match");
  const after = game.moves.act.move(
    { G, playerID: "0", events: { setActivePlayers() {} } },
    { type: "roll", player: 0 },
  );
  expect([after.version, after.view.players[0].name]).toEqual([3, "Ana23"]);
});
