import { scoreOf } from "../../src/engine/plugins/moves.js";
import { usableHooks } from "../../src/engine/plugins/naming.js";
import { currentPlayer } from "../../src/index.js";
import { gameFor } from "../../src/variants/index.js";
import { official } from "../engine/cases.js";
import { table } from "../support/table.js";

/** A table for three with the shipped plug-in `id`, and short ways to that plug-in's parts. */
export function playing(id, { settings = {}, rules = official(), setup = {} } = {}) {
  const game = gameFor({ ...rules, plugins: { [id]: settings } });
  const at = table({ players: 3, ...setup }, game);
  const running = () => usableHooks(game, at.state.rules).find(id);
  const read = (ask, seat = 0) => running().read("test", "", at.state, seat, ask);
  const moveOf = (name, data) => ({ type: "plugin", player: currentPlayer(at.state), plugin: id, name, data });
  const invariant = (name) => game.invariants.find((each) => each.name === name);
  const withOwn = (own) => ({ ...at.state, plugins: { ...at.state.plugins, [id]: own } });
  return Object.assign(at, {
    game,
    own: () => at.state.plugins[id],
    withOwn,
    setOwn: (own) => void (at.state = withOwn(own)),
    position: (seat = 0) => at.state.players[seat].position,
    force: (outcome) => at.act({ type: "forceChance", outcome }),
    move: (name, data = null) => at.act(moveOf(name, data)),
    whyNot: (name, data = null) => at.refused(moveOf(name, data))?.name,
    choices: (name) =>
      game
        .legalActions(at.state)
        .flatMap((action) => (action.plugin === id && action.name === name ? [action.data] : [])),
    /** Its events in the last step, each as its name, its player and its data. */
    told: () => at.events.flatMap(({ plugin, name, player, data }) => (plugin === id ? [[name, player, data]] : [])),
    /** Its advice to bots on a move, and on a good that `seat` would receive. */
    score: (name, data = null) => scoreOf(running(), at.state, moveOf(name, data)),
    worth: (name, terms, seat) => read((view) => running().part("goods", name).worth(view, terms), seat),
    read,
    holds: (name, state) => invariant(name).state(state),
    holdsOver: (name, step) =>
      invariant(name).step({ before: at.state, action: { type: "roll" }, events: [], after: at.state, ...step }),
  });
}
