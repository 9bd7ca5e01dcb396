import { describe, expect, test } from "vitest";
import { pluginWording } from "../../src/text/plugin-wording.js";
import { NAMES } from "../../src/testing/monopoly/players.js";
import { mega } from "../../src/variants/index.js";
import { shipped } from "../plugins/support.js";

const loan = (lender, borrower, repayment) => ({ lender, borrower, repayment });
const immunity = (holder, deeds, landings) => ({ holder, deeds, landings });

/** For each plug-in: the kind of text, its name, its data, and the English. Ana is the player, and places are numbered. */
const SENTENCES = {
  loans: [
    ["good", "loan", { amount: 100 }, "a loan of $100, to be repaid with $110"],
    ["event", "repayment", loan(1, 0, 110), "Ana's loan from Bia falls due: $110."],
    ["status", "", [loan(1, 0, 5), loan(0, 2, 7)], "Ana owes Bia $5. Caio owes Ana $7."],
    ["refusal", "tooManyLoans", null, "A player with 20 loans out may make no more."],
  ],
  rentImmunity: [
    ["good", "immunity", { deeds: [1, 3] }, "no rent on #1+#3 (for good)"],
    ["good", "immunity", { deeds: [1], landings: 2 }, "no rent on #1 (landings: 2)"],
    ["event", "waived", 5, "Ana is immune to the rent of #5."],
    [
      "status",
      "",
      [immunity(0, [1, 3], 0), immunity(1, [5], 2)],
      "Ana pays no rent on #1+#3. Bia pays no rent on #5 (×2).",
    ],
    ["refusal", "tooMany", null, "A player with 20 immunities may take no more."],
  ],
  prosperity: [
    ["event", "voted", null, "Ana votes for the single tax."],
    ["event", "landRent", 5, "Ana owes the treasury the land rent of #5."],
    ["event", "boughtOut", 5, "The treasury buys out #5, which is now free to all."],
    ["event", "college", 30, "#30 becomes a free college."],
    ["event", "wages", 210, "The salary rises to $210."],
    ["status", "", { voters: [0], treasury: 0 }, "Votes for the single tax: 1 of 2."],
    ["status", "", { voters: [0, 1], treasury: 7 }, "Treasury: $7."],
  ],
  luckyRoller: [["event", "lucky", null, "Ana has thrown double ones, and wins the prize."]],
  speedDie: [
    ["event", "die", "2", "The speed die shows 2."],
    ["event", "die", "bus", "The speed die shows the bus."],
    ["event", "die", "mrMonopoly", "The speed die shows Mr. Monopoly."],
    ["title", "bus", [], "Ana, how far will the bus take you?"],
    ["move", "bus", 4, "Move 4"],
    ["title", "triples", [], "Ana has thrown triples: go to any place"],
    ["move", "triples", 5, "#5"],
  ],
  debtorAuctions: [
    ["move", "auctionDeed", 5, "Auction #5"],
    ["event", "putUp", 5, "Ana puts #5 up for auction."],
  ],
  juniorRules: [
    ["title", "street", [], "Ana, which street will you hop to?"],
    ["move", "street", 5, "#5"],
    ["title", "pick", [], "Ana, pick a street to buy"],
    ["move", "pick", 7, "#7"],
    ["event", "cannotPay", null, "Ana cannot pay."],
    ["event", "pickComes", null, "Ana gets the card, and will pick a street next turn."],
  ],
  megaBuildings: [
    ["building", "skyscraper", null, "a skyscraper"],
    ["building", "depot", null, "a depot"],
    ["move", "skyscraper", 51, "Build a skyscraper on #51 ($200)"],
    ["move", "depot", 6, "Build a depot on #6 ($100)"],
  ],
  megaMoves: [
    ["event", "ticket", "ticket", "Ana draws a bus ticket."],
    ["event", "ticket", "expiry", "Ana draws a bus ticket, and all other tickets expire."],
    ["event", "ticketUsed", null, "Ana uses a bus ticket."],
    ["title", "bus", [], "Ana, the bus is here"],
    ["move", "bus", "ticket", "Take a bus ticket"],
    ["move", "bus", "ride", "Ride to the next card place"],
    ["title", "gift", [], "Ana, choose your gift"],
    ["move", "gift", "ticket", "Take a bus ticket"],
    ["move", "gift", 100, "Take $100"],
    ["title", "auction", [], "Ana, which deed shall the bank auction?"],
    ["move", "auction", 5, "#5"],
    ["move", "useTicket", 5, "Use a ticket to #5"],
    ["status", "", { tickets: [2, 0, 1] }, "Bus tickets: Ana (2)+Caio (1)."],
    ["status", "", { tickets: [0, 0, 0] }, ""],
  ],
};

const names = {
  player: (seat) => NAMES[seat],
  place: (place) => `#${place}`,
  sum: (amount) => `$${amount}`,
  list: (items) => items.join("+"),
};

/** What a translation must keep: the players, places and figures, and the punctuation that ends sentences. */
const factsIn = (text) => (text.replace(/[MS]r\./, "").match(/Ana|Bia|Caio|[#$]?\d+|[.?](?= |$)/g) ?? []).sort();

describe.each(Object.entries(SENTENCES))("%s", (plugin, rows) => {
  const textsIn = (language) =>
    rows.map(([kind, name, data]) =>
      pluginWording(mega, [shipped[plugin]], [language], names)(kind, { plugin, name, data }, 0),
    );
  const english = rows.map((row) => row.at(-1));

  test("words its data in English", () => {
    expect(textsIn("en")).toEqual(english);
  });

  test.each(["pt-BR", "it"])("keeps the facts in %s, and tells apart what English does", (language) => {
    const texts = textsIn(language);
    expect(texts.map(factsIn)).toEqual(english.map(factsIn));
    expect(texts.map((text) => texts.indexOf(text))).toEqual(english.map((text) => english.indexOf(text)));
    expect(texts.filter((text) => /^ | $| [ .]|\(\)|undefined|mrMonopoly|\bbus\b|ticket/.test(text))).toEqual([]);
  });
});

test.each(["pt-BR", "it"])("in %s, only an expiry ticket is said to void the others", (language) => {
  const word = pluginWording(mega, [shipped.megaMoves], [language], names);
  const [plain, expiry] = ["ticket", "expiry"].map((data) =>
    word("event", { plugin: "megaMoves", name: "ticket", data }, 0),
  );
  expect(expiry.replace(/,.*(?=\.)/, "")).toBe(plain);
});
