import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/rules/input-error.js";
import { boardSheet, cardSheet } from "../../src/sheet/export.js";
import { RULES_NAMES, rulesOf } from "../../src/variants/editions/index.js";
import { imported, importedCards } from "./support.js";

const again = (rules, base = "official") => imported(boardSheet(rules), { cards: cardSheet(rules), base });

test.each(RULES_NAMES)("%s comes back the same, with nothing to say in its file", (name) => {
  const { rules, definition } = again(rulesOf(name), name);
  expect(rules).toEqual(rulesOf(name));
  expect(definition).toEqual({});
});

test.each(RULES_NAMES)("the board and cards of %s come back over every base", (name) => {
  const rules = rulesOf(name);
  for (const base of RULES_NAMES) {
    const { board, decks } = again(rules, base);
    expect(decks, base).toEqual(rules.decks);
    // A figure that the sheet has no column for comes from the base.
    const expected = rules.board.map((place) => (base === "mega" ? expect.objectContaining(place) : place));
    expect(board, base).toEqual(expected);
  }
});

test("a plug-in that ships is added for its places, and the account says so", () => {
  const { rules, account } = again(rulesOf("mega"));
  expect(rules.plugins.map(({ id }) => id)).toEqual(["megaMoves"]);
  expect(account).toContain("Added the plug-in megaMoves");
  expect(account).toContain('The figures for "skyscraper" have no effect unless');
});

test("a plug-in that does not ship is refused at its row", () => {
  const sheet = "position,kind,name,plugin,step\n0,go,Go,,\n20,plugin,Casino,casino,bet";
  expect(() => imported(sheet)).toThrow(/row 3: needs the plug-in "casino"/);
});

test("colours, figures, a hotel's cost and cards without a salary come back", () => {
  const rules = rulesOf({
    extends: "official",
    colours: { red: "#AA0011" },
    places: { Boardwalk: { hotelCost: 0, figures: { "Roof garden": 7 } }, "Water Works": { figures: { dam: 0 } } },
    extraCards: { chest: [{ text: "On you go", effect: "advance", to: 17, salary: false }] },
  });
  expect(again(rules).rules).toEqual(rules);
});

test.each(["=1+1", "+44 Road", "-Dash", "@home", "\tTab", "\rReturn", "'t Zandt", "'=both", " spaced  out "])(
  "the name %j is guarded for a spreadsheet, and comes back",
  (name) => {
    const rules = rulesOf({ extends: "official", places: { Boardwalk: { name } } });
    expect(boardSheet(rules)).toContain(`'${name}`);
    expect(again(rules).rules).toEqual(rules);
  },
);

test("an apostrophe that a person typed is kept", () => {
  expect(imported("position,kind,name\n39,street,'t Zandt").board[39].name).toBe("'t Zandt");
});

test("an export starts with the mark that tells Excel its encoding", () => {
  expect(boardSheet(rulesOf("brazil"))).toMatch(/^\ufeffposition,.*Prisão/s);
});

test("any name and any card's text come back", () => {
  const unit = fc.constantFrom(..."aé\u0301 \t\r\n\"',;|=-+0#\u00a0\ufeff😀");
  const text = fc.string({ unit, minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(text, text, (name, wording) => {
      const extraCards = { chance: [{ text: wording, effect: "advance", to: name }] };
      const rules = rulesOf({ extends: "official", places: { "Park Place": { name } }, extraCards });
      expect(again(rules).rules).toEqual(rules);
    }),
    { numRuns: 60 },
  );
});

test("a damaged sheet is read or refused, and never crashes", () => {
  const [board, cards] = [boardSheet(rulesOf("mega")), cardSheet(rulesOf("junior"))];
  const patch = fc.constantFrom("", ",", "\n", '"', "-1", "1e99", "choice", "go", "__proto__", "0", "{}");
  fc.assert(
    fc.property(fc.nat(2500), fc.nat(30), patch, fc.boolean(), (at, cut, put, isBoard) => {
      const damaged = (text) => text.slice(0, at) + put + text.slice(at + cut);
      let result;
      try {
        result = isBoard ? imported(damaged(board)) : importedCards(damaged(cards), { base: "junior" });
      } catch (error) {
        return void expect(error).toBeInstanceOf(InputError);
      }
      expect(result.board[0].kind).toBe("go");
    }),
    { numRuns: 150 },
  );
});
