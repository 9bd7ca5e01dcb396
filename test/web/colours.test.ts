import { expect, test } from "vitest";
import { groupColours, shadesOf } from "../../src/table/group-colours.js";

/** WCAG's relative luminance. */
function luminance(colour) {
  const [red, green, blue] = colour.match(/\w\w/g).map((hex) => ((parseInt(hex, 16) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
const colourOf = (given) =>
  groupColours({ board: [{ kind: "street", group: "red" }], colours: { red: given } })[0].light;

test("a colour that the rules give comes before the group's name, and stays as it is if it is light", () => {
  expect(colourOf("#aaddff")).toBe("#aaddff");
});

test.each(["#000000", "#0000ff", "#8B4513", "#ff0000", "#006400"])("%s is lightened for dark lettering", (dark) => {
  expect((luminance(colourOf(dark)) + 0.05) / (luminance("#222222") + 0.05)).toBeGreaterThan(4.5);
});

test.each([
  ["brown", "Marrom", "marrone"],
  ["dark blue", "Azul-escuro", "blu scuro"],
  ["light blue", "azul claro", "Azzurro"],
  ["purple", "Lilas", "viola"],
])("%s is also called %s and %s", (english, ...others) => {
  expect(shadesOf(english)).toBeDefined();
  for (const name of others) expect(shadesOf(name)).toEqual(shadesOf(english));
});
