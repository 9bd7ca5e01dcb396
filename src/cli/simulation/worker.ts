import { parentPort, workerData } from "node:worker_threads";
import { RowPacker } from "../../analysis/node/packed-rows.js";
import { type Batch, type WorkerData, faultOf, type Reply } from "../../analysis/node/protocol.js";
import { WorkerStatus } from "../../analysis/node/worker-status.js";
import { gamesOf } from "../../analysis/play-study.js";
import { type Bot, bots as ourBots } from "../../bots/index.js";
import { divertConsole } from "./console.js";
import { loadPlan, type Request } from "./request.js";

const { request, memory } = workerData as WorkerData<Request>;
const status = new WorkerStatus(memory);
const reply = (message: Reply) => parentPort?.postMessage(message);

/** Our own bots stay as they are, which is how a game knows that it may be played in place. */
function watched(bot: Bot): Bot {
  if (Object.values(ourBots).includes(bot)) return bot;
  return (view, seat, chance, engine) => {
    status.setBotToMove(seat);
    const move = bot(view, seat, chance, engine);
    status.setBotToMove(undefined);
    return move;
  };
}

divertConsole();
const loaded = await loadPlan(request);
const plan = { ...loaded, bots: loaded.bots.map(({ name, bot }) => ({ name, bot: watched(bot) })) };
const rows = new RowPacker();
const play = gamesOf(plan, {
  onGame: status.startGame,
  onAction: status.countMove,
  onMeasuring: status.startMeasuring,
  onRow: request.csv ? rows.add : undefined,
});

parentPort?.on("message", ({ first, end }: Batch) => {
  try {
    reply({ totals: play(first, end), rows: rows.take() });
  } catch (error) {
    reply({ fault: faultOf(error, status.position) });
  }
});
reply("ready");
