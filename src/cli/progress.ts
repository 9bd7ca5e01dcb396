/** A progress bar on standard error. It shows only on a terminal. */
interface Progress {
  update(done: number, total: number): void;
  clear(): void;
}

const WIDTH = 30;
const REDRAW_MS = 80;

export function openProgress(unit: string): Progress {
  const shows = process.stderr.isTTY && process.env.TERM !== "dumb";
  const draw = (text: string) => shows && process.stderr.write(`\r\u001b[K${text}`);
  let drawnAt = 0;
  return {
    update(done, total) {
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      const filled = Math.floor((done / total) * WIDTH);
      draw(`[${"#".repeat(filled).padEnd(WIDTH, "-")}] ${done} of ${total} ${unit}`);
    },
    clear: () => void draw(""),
  };
}
