import { expect, test } from "vitest";
import { languageFor, LANGUAGES } from "../../src/web/messages/index.js";
import { ROOM_WORDS } from "../../src/web/room/words/index.js";

test.each([
  [["it-CH", "en"], "it"],
  [["de", "pt-PT"], "pt-BR"],
  [["", "ja"], "en"],
])("a browser that asks for %j is answered in %s", (tags, language) => {
  expect(languageFor(tags)).toBe(language);
});

// The compiler sees a missing message, but lets a function leave an argument out.
test.each(["pt-BR", "it"])("each message in %s takes all the arguments of the English one", async (language) => {
  const arities = async (tag) =>
    [await LANGUAGES[tag].load(), ROOM_WORDS[tag]]
      .flatMap(Object.entries)
      .flatMap(([key, message]) => (typeof message === "function" ? [[key, message.length]] : []));
  expect(await arities(language)).toEqual(await arities("en"));
});
