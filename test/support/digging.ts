import { defineVariant } from "monopoly-accept";
import { definePlugin } from "monopoly-accept/plugin";

/** The owner of a deed may dig under it for $40. Under Boardwalk lies the win. */
export const digging = definePlugin({
  id: "digging",
  actions: {
    dig: {
      choosesPlace: true,
      choices: ({ view, player }) => view.players[player].deeds,
      allow: ({ view, player }) => view.players[player].cash >= 40 || "You cannot afford a spade.",
      play(game, place) {
        game.charge({ amount: 40 });
        if (place === 39) game.end("treasure", [game.player]);
      },
    },
  },
  endings: { treasure: ({ player }) => `${player} strikes gold.` },
});

export default defineVariant({ rules: "official", plugins: [digging] });
