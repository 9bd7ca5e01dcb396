/** Where a report goes. Writes block, so a slow reader holds the run back and nothing piles up in memory. */
export interface Output {
  readonly isTerminal: boolean;
  write(text: string): void;
  flush(): void;
  close(): void;
}

export function wantsColour({ isTerminal }: Output): boolean {
  return isTerminal && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}
