/** A run of the course's user stories. A student who is at the last has all those before it too. */
export interface Stories {
  readonly first: number;
  readonly last: number;
}

export const ALL_STORIES: Stories = { first: 1, last: 12 };

/** The commands that each story brings. Generated scripts use no others. */
const BROUGHT_BY: Readonly<Record<number, readonly string[]>> = {
  1: [
    ...["createGame", "quitGame", "getNumberOfPlayers", "getCurrentPlayer", "getCommands"],
    ...["getPlayerToken", "getPlayerMoney", "getPlayerPosition", "getPlayerDeeds"],
    ...["getPlaceName", "getPlaceGroup", "getPlacePrice", "getPlaceOwner", "getPropertyRent"],
  ],
  2: ["rollDice", "setAutomaticBuying", "gameIsOver"],
  4: ["buy"],
  5: [
    ...["activateChancePlaces", "forceNextChanceCard", "getCurrentChanceCardNumber", "getCurrentChanceCardDescription"],
    ...["activateChestPlaces", "forceNextChestCard", "getCurrentChestCardNumber", "getCurrentChestCardDescription"],
  ],
  6: ["activateJail", "activateDoublesRule", "playerIsOnJail", "pay", "useCard"],
  7: ["activateUtilityPlaces"],
  8: ["activateBuild", "build", "giveCashToPlayer"],
  9: ["activateSell", "sell"],
  10: ["activateMortgage", "mortgage", "isMortgaged"],
  11: ["activateUnMortgage", "unmortgage"],
  12: ["activateAvoidingBankruptcy", "avoid", "giveUp", "giveDeedToPlayer", "getBankHouses", "getBankHotels"],
};

export function commandsBy(story: number): string[] {
  return Object.entries(BROUGHT_BY).flatMap(([number, commands]) => (Number(number) <= story ? commands : []));
}

/** Reads `5-7`, or `7` for `1-7`. */
export function readStories(text: string): Stories | undefined {
  const [, from = "1", to = "0"] = /^(?:(\d+)\s*[-–]\s*)?(\d+)$/.exec(text.trim()) ?? [];
  const [first, last] = [Number(from), Number(to)];
  return first >= 1 && first <= last && last <= ALL_STORIES.last ? { first, last } : undefined;
}
