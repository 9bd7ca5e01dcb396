import type { Card, Decks } from "../cards.js";

/**
 * The 32 classic cards, worded to the letter as acceptance scripts expect them.
 *
 * @param salary Whether Illinois Avenue and the "nearest" cards, whose texts do not mention Go, pay for passing it.
 */
export function classicDecks(salary: boolean): Decks {
  const advanceToGo: Card = { text: "Advance To Go - Collect $200", effect: "advance", to: 0 };
  const nearestRailroad: Card = {
    text: "Advance Token To The Nearest Railroad - Pay Owner Twice The Rental To Which He Is Otherwise entitled. If Railroad Is Unowned, You May Buy It From The Bank.",
    effect: "nearest",
    kind: "railroad",
    timesRent: 2,
    salary,
  };
  return {
    chance: [
      advanceToGo,
      { text: "Advance To - Illinois Avenue", effect: "advance", to: "Illinois Avenue", salary },
      {
        text: "Advance To St. Charles Place - If you pass Go, Collect $200",
        effect: "advance",
        to: "St. Charles Place",
      },
      {
        text: "Advance Token To Nearest Utility - If unowned you may buy it from the bank. If owned, throw dice and pay owner a total ten times the amount thrown.",
        effect: "nearest",
        kind: "utility",
        timesThrow: 10,
        salary,
      },
      nearestRailroad,
      { text: "Bank Pays You Dividend Of - $50", effect: "collect", amount: 50 },
      { text: "Go Back 3 Spaces", effect: "move", steps: -3 },
      { text: "Go Directly To Jail - Do Not Pass Go, Do Not Collect $200", effect: "goToJail" },
      {
        text: "Make General Repairs On All Your Property - For Each House Pay $25, For Each Hotel $100",
        effect: "repairs",
        perHouse: 25,
        perHotel: 100,
      },
      { text: "Pay Poor Tax Of - $15", effect: "pay", amount: 15 },
      { text: "This Card May Be Kept Until Needed Or Sold - Get Out Of Jail Free", effect: "jailCard" },
      { text: "Take A Ride On The Reading - If You Pass Go Collect $200", effect: "advance", to: "Reading Railroad" },
      { text: "Take A Walk On The Board Walk - Advance Token To Board Walk", effect: "advance", to: "Boardwalk" },
      { text: "You Have Been Elected Chairman Of The Board - Pay Each Player $50", effect: "payEach", amount: 50 },
      { text: "Your Building And Loan Matures - Collect $150", effect: "collect", amount: 150 },
      nearestRailroad,
    ],
    chest: [
      advanceToGo,
      { text: "Bank Error In Your Favor - Collect $200", effect: "collect", amount: 200 },
      { text: "Doctor's Fee - Pay $50", effect: "pay", amount: 50 },
      {
        text: "Grand Opera Opening - Collect $50 from every player for opening night seats",
        effect: "collectFromEach",
        amount: 50,
      },
      { text: "From Sale Out Of Stock - You Get $45", effect: "collect", amount: 45 },
      { text: "Get Out Of Jail, Free - This card may be kept until needed or sold", effect: "jailCard" },
      { text: "Go To Jail - Go directly to jail - Do not pass go - Do not collect $200", effect: "goToJail" },
      { text: "Income Tax Refund - Collect $20", effect: "collect", amount: 20 },
      { text: "Life Insurance Matures - Collect $100", effect: "collect", amount: 100 },
      { text: "Pay Hospital - $100", effect: "pay", amount: 100 },
      { text: "Pay School Tax - $150", effect: "pay", amount: 150 },
      { text: "Receive For Your Services - $25", effect: "collect", amount: 25 },
      { text: "XMAS Fund Matures - Collect $100", effect: "collect", amount: 100 },
      { text: "You Have Won Second Prize In A Beauty Contest - Collect $10", effect: "collect", amount: 10 },
      { text: "You Inherit - $100", effect: "collect", amount: 100 },
      {
        text: "You Are Assessed For Street Repairs - $40 Per House, $115 Per Hotel",
        effect: "repairs",
        perHouse: 40,
        perHotel: 115,
      },
    ],
  };
}
