import type { PlayerAction } from "../engine/actions.js";
import type { Seat } from "../engine/state.js";
import { inDollars, means, numbered, numberIn, stands } from "./answers.js";
import { askCommand, repertoireOf, wordsOf } from "./commands.js";
import type { Sitting } from "./sitting.js";

/** Asks a person for the move that the game waits for; or, if it waits for others, for any command. */
export async function askMove(sitting: Sitting, player: Seat): Promise<PlayerAction> {
  const { ui } = sitting;
  const { ask, turn, trade, words } = ui.phrases;
  const decision = ui.decision(player);
  const repertoire = repertoireOf(sitting, player);
  const { dialogue, listed } = repertoire;
  const cash = ask.yourCash(ui.address(player), ui.cash(player));
  const others = listed.length > 0 ? [turn.others + wordsOf(dialogue, listed)] : [];

  switch (decision?.type) {
    case "purchase": {
      const details = dialogue.terminal.interactive ? [ui.deed(decision.place)] : [];
      const yes = await dialogue.confirm(...details, cash, ...others, ask.buy(ui.place(decision.place).name));
      return { type: yes ? "buy" : "decline", player };
    }
    case "mortgagedDeed": {
      const { place, price } = decision;
      const yes = await dialogue.confirm(cash, ...others, ask.lift(ui.place(place).name, ui.sum(price)));
      return yes ? { type: "unmortgage", player, place } : { type: "keepMortgage", player };
    }
    case "trade": {
      const deeds = [...decision.trade.give.deeds, ...decision.trade.take.deeds].map((place) => ui.deed(place));
      const fees = decision.fees > 0 ? [trade.fees(ui.sum(decision.fees))] : [];
      const yes = await dialogue.confirm(...deeds, ...fees, ...others, trade.accept(ui.address(player)));
      return { type: yes ? "acceptTrade" : "refuseTrade", player };
    }
    case "tax": {
      const options = [
        ask.flatTax(ui.sum(decision.flat)),
        ask.percentTax(ui.view.rules.incomeTaxPercent, ui.sum(decision.percent)),
      ];
      const lines = [ask.tax(ui.place(decision.place).name), ...numbered(options), ask.option];
      return { type: "payTax", player, choice: (await dialogue.askNumber(lines, 1, 2)) === 1 ? "flat" : "percent" };
    }
    case "auction": {
      const { least, most } = decision.range ?? { least: 0, most: 0 };
      const amount = await dialogue.ask([cash, ask.bid(least, most)], (answer) => {
        const sum = inDollars(answer, ui.view.rules.currency).replace("$", "");
        const passes = numberIn(sum) === 0 || stands(answer, words.pass) || means(answer, words.no);
        return passes ? 0 : dialogue.readNumber(sum, least, most);
      });
      return amount === 0 ? { type: "pass", player } : { type: "bid", player, amount };
    }
    case "placement": {
      const sites = ui.sites(player, "build").filter(({ refusal }) => !refusal);
      const streets = numbered(sites.map(({ place }) => ui.phrases.menu.standing(ui.place(place))));
      const number = await dialogue.askNumber(
        [ask.placement(ui.address(player)), ...streets, ask.option],
        1,
        sites.length,
      );
      return sites[number - 1]?.action ?? askMove(sitting, player);
    }
    case "debt":
      return askCommand(repertoire, turn.owes(ui.name(player), ui.sum(decision.payment.amount), ui.cash(player)));
    default:
      return askCommand(repertoire);
  }
}
