/** In the order in which the course lists them. */
export const COMMAND_NAMES = [
  "payFine",
  "useJailCard",
  "mortgage",
  "unmortgage",
  "build",
  "sell",
  "proposeTrade",
  "counterTrade",
  "withdrawTrade",
  "payDebt",
  "giveUp",
  "roll",
  "endTurn",
  "as",
  "back",
  "status",
  "board",
  "undo",
  "resign",
  "save",
  "open",
  "help",
  "quit",
] as const;

export type CommandName = (typeof COMMAND_NAMES)[number];
