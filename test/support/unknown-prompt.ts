import { UserInterfaceConnector } from "../../src/table/index.js";

/** Puts a prompt that no front end has heard of in place of the one for a purchase. Returns how to undo that. */
export function askUnknownPrompt() {
  const { prototype } = UserInterfaceConnector;
  const { prompt } = prototype;
  prototype.prompt = function (seat, language) {
    const usual = prompt.call(this, seat, language);
    if (this.view.phase.type !== "purchase" || !usual.asked.includes(seat)) return usual;
    const [buy, decline] = usual.options;
    const options = [
      { ...decline, action: { type: "plugin", player: seat }, label: "Take the taxi", reason: "No taxi is free." },
      { ...buy, label: "Take the bus" },
    ];
    return { ...usual, title: "How will you travel?", detail: "It is raining.", place: null, options };
  };
  return () => void (prototype.prompt = prompt);
}
