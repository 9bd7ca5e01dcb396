import { describe, expect, test } from "vitest";
import { describeEvent, legalActions, replay, replaySteps, viewOf } from "../../src/index.js";
import { createRoom, joinRoom, resumeRoom, watchRoom } from "../../src/table/index.js";
import { workspace } from "../cli/workspace.js";
import { hasPostgres } from "../support/postgres.js";
import {
  act,
  bare,
  codeOf,
  gameAt,
  inStep,
  kept,
  NODE,
  pause,
  serving,
  through,
  until,
  usePostgres,
} from "./support.js";

const postgres = usePostgres();
const seatAt = (room, seat) => room.getSnapshot().seats[seat];

for (const [name, placeOf, canRun] of [
  ["one server with a folder", () => ({ data: workspace().cwd }), true],
  ["two servers on PostgreSQL", async () => ({ database: await postgres.newDatabase() }), hasPostgres],
]) {
  describe.skipIf(!canRun)(`people on ${name}`, () => {
    /** Ana comes through the first server, and Bia through the second if there can be one. */
    async function lobby(plan = {}, options = {}) {
      const place = { ...(await placeOf()), ...options };
      const first = await serving(place);
      const second = place.database ? await serving(place) : first;
      const ana = await kept(createRoom(first.url, { name: "Ana", seats: [null, null], ...plan }, NODE));
      const bia = await kept(joinRoom(through(second, ana), { name: "Bia" }, NODE));
      return { ana, bia, first, second, place };
    }

    async function game(plan, options) {
      const room = await lobby(plan, options);
      await room.ana.start();
      await until(() => room.bia.getSnapshot().table);
      return room;
    }

    test("a bot moves for whoever lets the turn clock run out, and after three moves keeps the seat", async () => {
      const { ana, bia } = await game({ turnSeconds: 1, auctionSeconds: 1 }, { botDelay: 60_000 });
      expect([bia.turnSeconds, bia.getSnapshot()]).toMatchObject([
        1,
        { deadline: null, turnClock: { duration: 1000 } },
      ]);
      const missed = [];
      bia.subscribe(() => missed.push(seatAt(bia, 0).missed));
      // Bia is quick, so only Ana is ever late.
      const playBia = () => {
        const [action] = legalActions(gameAt(bia).view, 1).filter(({ type }) =>
          ["roll", "buy", "endTurn", "payTax", "pass"].includes(type),
        );
        if (action) void bia.getSnapshot().table.act(action);
      };
      bia.getSnapshot().table.subscribe(playBia);
      await until(() => seatAt(bia, 0).bot);
      expect([...new Set(missed.filter(Boolean))]).toEqual([1, 2, 3]);
      expect(seatAt(bia, 0)).toMatchObject({ bot: "normal", present: true });
      expect((await bia.getRecord()).actions[0]).toEqual({ type: "roll", player: 0 });

      await ana.handOver(0, null);
      expect(seatAt(ana, 0)).toEqual({ name: "Ana", token: "black", bot: null, taken: true, present: true });
    });

    test("whoever moves is back, even with a client that knows nothing of the clock", async () => {
      const { ana, bia } = await game({ turnSeconds: 1, auctionSeconds: 1 }, { botDelay: 100 });
      await until(() => seatAt(bia, 0).bot);
      expect(await act(ana, "resign")).toBeUndefined();
      expect([gameAt(ana).bots[0], gameAt(ana).view.phase.type]).toEqual([null, "over"]);
    });

    test("the turn clock starts again with the player's own move, and is off unless it is asked for", async () => {
      const { ana, bia } = await game({ turnSeconds: 600, rules: "course" });
      const { endsAt } = bia.getSnapshot().turnClock;
      await pause(300);
      await act(ana, "roll");
      await inStep([ana, bia]);
      expect(bia.getSnapshot().turnClock.endsAt - endsAt).toBeGreaterThan(0);
      const plain = (await game()).bia;
      expect([plain.turnSeconds, plain.getSnapshot().turnClock]).toEqual([null, null]);
    });

    test("an offer that times out is told as that, then and in the record", async () => {
      const { ana, bia, second } = await game({ offerSeconds: 1 });
      const told = (events) =>
        events.filter(({ type }) => type === "tradeClosed").map((event) => describeEvent(event, gameAt(bia).view));
      const lapse = "Bia does not answer in time, and the offer lapses.";
      await act(ana, "proposeTrade", { to: 1, give: { cash: 1 } });
      await until(() => gameAt(bia).revision === 2);
      expect(told(gameAt(bia).events)).toEqual([lapse]);
      const events = [...replaySteps(await bia.getRecord())].flatMap((step) => step.events);
      expect(told(events)).toEqual([lapse]);
      const old = await bare(second.url, { type: "watch", code: ana.code });
      expect((await old.ask({ type: "record", id: 1 })).record.actions[1]).toEqual({ type: "refuseTrade", player: 1 });
    });

    test("one press for a rematch keeps the room, the people and the rules, through a restart too", async () => {
      const plan = { seats: [null, null, null, "easy"], rules: { extends: "official", salary: 123 } };
      const { ana, bia, first, second, place } = await game(plan, { botDelay: 60_000 });
      const { table } = ana.getSnapshot();
      const { players } = gameAt(ana).view;
      expect(await codeOf(bia.rematch())).toBe("notOver");
      await act(ana, "resign");
      await act(bia, "resign");
      expect((await Promise.all([codeOf(bia.rematch()), codeOf(ana.rematch())])).sort()).toEqual([
        "no error",
        "notOver",
      ]);
      await inStep([ana, bia]);
      expect(ana.getSnapshot().table).toBe(table);
      expect(gameAt(ana)).toMatchObject({
        revision: 3,
        change: "start",
        bots: [null, null, "easy"],
        view: { players, rules: { salary: 123 } },
      });
      expect(players.map((player) => player.name)).toEqual(["Ana", "Bia", "Bot 4"]);
      await act(ana, "roll");
      const { view } = gameAt(ana);
      expect(viewOf(replay(await bia.getRecord()))).toEqual(view);
      await Promise.all([first.close(), second.close()]);
      expect(gameAt(await kept(watchRoom(through(await serving(place), ana), NODE))).view).toEqual(view);
    });

    test("the host removes somebody from the lobby, but only whom they saw there", async () => {
      const { ana, bia, first } = await lobby();
      expect(await codeOf(bia.remove(0))).toBe("notHost");
      await until(() => seatAt(ana, 1).taken);
      await ana.remove(1);
      await until(() => bia.getSnapshot().closedBy);
      expect([bia.getSnapshot().closedBy.code, seatAt(ana, 1).taken]).toEqual(["removed", false]);
      expect(await codeOf(resumeRoom(bia.link, bia.key, NODE))).toBe("badKey");
      await until(() => ana.getSnapshot().spectators === 0);

      await kept(joinRoom(bia.link, { name: "Caio" }, NODE));
      const host = await bare(first.url, { type: "resume", code: ana.code, key: ana.key });
      expect((await host.ask({ type: "remove", id: 9, seat: 1, name: "Bia" })).error.code).toBe("noSuchSeat");
    });

    test("a bot's name is refused with the reason", async () => {
      const { bia } = await lobby({ seats: [null, null, null] });
      await expect(joinRoom(bia.link, { name: "bot 3" }, NODE)).rejects.toThrow(
        "kept for computer players. Choose another name",
      );
    });

    test("a seat has one connection, and spectators one limit", async () => {
      const { ana, bia, second } = await game({}, { limits: { spectators: 1 } });
      const again = await kept(resumeRoom(through(second, ana), ana.key, NODE));
      expect((await act(ana, "roll")).cause).toBe("replaced");
      expect(await act(again, "roll")).toBeUndefined();
      const watching = await Promise.all([ana, bia].map(({ link }) => codeOf(kept(watchRoom(link, NODE)))));
      expect(watching.sort()).toEqual(["no error", "roomFull"]);
    });

    test("all see who is away, and who stands in for the host", async () => {
      const { ana, bia } = await game({}, { limits: { hostAwayTime: 200 } });
      expect(await codeOf(ana.handOver(1, "easy"))).toBe("playerIsPresent");
      ana.close();
      await until(() => bia.getSnapshot().host === 1);
      await bia.handOver(0, "easy");
      await until(() => gameAt(bia).revision > 1);
    });

    test("a room goes when all have left it for long enough, and not before", async () => {
      const { ana, bia, first } = await lobby({}, { limits: { idleLobbyTime: 200 } });
      ana.close();
      await pause(600);
      expect([first.countRooms(), bia.getSnapshot().connection]).toEqual([1, "open"]);
      bia.close();
      await until(() => first.countRooms() === 0);
      expect(await codeOf(watchRoom(ana.link, NODE))).toBe("noSuchRoom");
    });
  });
}
