// One row as a place, with what it leaves out taken from the base's.
import { withoutUndefined } from "../kit/json.js";
import type { Company, Place, PluginPlace, Street, Tax } from "../rules/board.js";
import type { Rules } from "../rules/rules.js";
import { type BoardField, HOUSE_COLUMNS } from "./board-words.js";
import { companyRents } from "./company-rents.js";
import type { Entry, Kind } from "./entries.js";
import { groupOf } from "./groups.js";
import { isBlank } from "./numbers.js";
import type { Row } from "./row.js";
import { words } from "./words.js";

const TAX_OPTIONS = words({ incomeTax: "", luxuryTax: "" });

/** Reads the fields of one place, and lists those that came from the base. */
export class PlaceReader {
  readonly taken: BoardField[] = [];
  private readonly row: Row<BoardField>;

  /** @param old The base's place of the same kind that this one replaces, if there is one. */
  constructor(
    private readonly entry: Entry,
    private readonly old: Place | undefined,
    private readonly base: Rules,
  ) {
    this.row = entry.row;
  }

  /** The place may lack a figure only if a problem has been reported, or the base's options do without it. */
  read(kind: Kind): Place {
    const name = this.needed("name", this.row.text("name"), this.old?.name);
    return withoutUndefined({ kind, name, ...this.fieldsOf(kind) }) as Place;
  }

  private fieldsOf(kind: Kind): object {
    if (kind === "street") return this.street(this.old as Street | undefined);
    if (kind === "railroad" || kind === "utility") return this.company(kind, this.old as Company | undefined);
    if (kind === "tax" || kind === "bonus") return this.payment(this.old as Tax | undefined);
    return kind === "plugin" ? this.plugin(this.old as PluginPlace | undefined) : {};
  }

  private street(old: Street | undefined) {
    const { row } = this;
    const all = row.has("rents_by_count") ? (row.wholes("rents_by_count") ?? []) : [];
    if (all.length > 0 && all.length !== 6) {
      row.addProblem("rents_by_count", "a street has six rents: bare, with one to four houses, and with a hotel");
    }
    const built = (field: BoardField, given: number | undefined, inherited: number | undefined) =>
      this.base.building ? this.needed(field, given, inherited) : (given ?? inherited);
    const fields = {
      group: this.needed("group", groupOf(row), old?.group),
      price: this.needed("price", row.whole("price"), old?.price),
      rent: this.needed("rent", row.whole("rent") ?? all[0], old?.rent),
    };
    const houseRents = HOUSE_COLUMNS.map((field, at) =>
      built(field, row.whole(field) ?? all[at + 1], old?.houseRents[at]),
    );
    return {
      ...fields,
      houseRents: houseRents.map((rent) => rent ?? fields.rent),
      hotelRent: built("hotel", row.whole("hotel") ?? all[5], old?.hotelRent),
      houseCost: built("house_cost", row.whole("house_cost"), old?.houseCost),
      hotelCost: this.optional("hotel_cost", old?.hotelCost),
      figures: this.figures(old),
    };
  }

  private company(kind: Company["kind"], old: Company | undefined) {
    const isUsed = kind === "railroad" || this.base.utilities;
    const price = this.field("price", this.row.whole("price"), old?.price, isUsed);
    const inherited = old && { rents: old.rents, timesThrow: old.timesThrow };
    const field = old?.timesThrow || (!old && kind === "utility") ? "times_throw" : "rents_by_count";
    return { price, ...this.field(field, companyRents(this.row, old), inherited, isUsed), figures: this.figures(old) };
  }

  /** Sheets without a column for it keep a tax under price or rent, and some as a negative sum. */
  private payment(old: Tax | undefined) {
    const { row } = this;
    const field = isBlank(row.peek("amount")) ? (["price", "rent"] as const).find((other) => row.has(other)) : "amount";
    const option = field && TAX_OPTIONS.meaningOf(row.text(field) ?? "");
    const sum = option ?? (field && row.whole(field));
    const isOwed = typeof sum === "number" && (this.entry.kind ?? old?.kind) === "tax";
    return { amount: this.needed("amount", isOwed ? Math.abs(sum) : sum, old?.amount) };
  }

  private plugin(old: PluginPlace | undefined) {
    const { row, entry } = this;
    const plugin = this.needed("plugin", row.text("plugin") ?? entry.step?.plugin, old?.plugin);
    const step = this.needed("step", row.text("step") ?? entry.step?.step, old?.step);
    const usual = row.sheet.columns.has("data") ? undefined : old?.step === step ? old : entry.step;
    const given = row.peek("data") ? row.json("data") : row.has("amount") ? row.whole("amount") : undefined;
    return { plugin, step, data: given === undefined ? this.field("data", given, usual?.data, false) : given };
  }

  private figures(old: Street | Company | undefined): Street["figures"] {
    const figures = new Map<string, number | undefined>();
    for (const field of this.row.sheet.columns.keys()) {
      if (field !== "skyscraper" && !field.startsWith("figure: ")) continue;
      figures.set(field.replace(/^figure: /, ""), this.row.whole(field));
    }
    for (const [name, value] of Object.entries(old?.figures ?? {})) {
      if (!figures.has(name)) figures.set(name, this.field(`figure: ${name}`, undefined, value, false));
    }
    const given = [...figures].filter((figure): figure is [string, number] => figure[1] !== undefined);
    return given.length > 0 ? Object.fromEntries(given) : undefined;
  }

  /** A figure that a place may do without is inherited only if the sheet has no column for it. */
  private optional(field: BoardField, inherited: number | undefined): number | undefined {
    return this.row.sheet.columns.has(field) ? this.row.whole(field) : this.field(field, undefined, inherited, false);
  }

  private needed<Value>(field: BoardField, given: Value | undefined, inherited: Value | undefined) {
    return this.field(field, given, inherited, true);
  }

  private field<Value>(field: BoardField, given: Value | undefined, inherited: Value | undefined, isNeeded: boolean) {
    if (given !== undefined) return given;
    if (inherited !== undefined) this.taken.push(field);
    else if (isNeeded && !this.row.isFaulty) {
      const advice = this.row.sheet.columns.has(field) ? "fill it in" : "add that column, name it with --column";
      this.row.addProblem(
        field,
        `has no ${field}, and the base board has no such place here; ${advice}, or extend other rules`,
      );
    }
    return inherited;
  }
}
