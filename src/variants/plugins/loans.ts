import { type GameEvent, type Seat, worthOf } from "../../plugin/index.js";
import { defineShipped } from "./define-shipped.js";

// Types, and not interfaces, since only those pass for JSON.
/** A loan as a trade offers it. A `repayment` of 0 is the amount with the usual interest. */
export type LoanTerms = { readonly amount: number; readonly repayment: number };
/** A loan that is still to be repaid. The state of `loans` is a list of them. */
export type Loan = {
  readonly lender: Seat;
  readonly borrower: Seat;
  readonly repayment: number;
  readonly isDue: boolean;
};

const MOST_LOANS = 20;

/** Players may lend cash in a trade. It is repaid, with `interest` percent unless they agree on more or less, at the borrower's next salary. */
export const loans = /* @__PURE__ */ defineShipped({
  id: "loans",
  settings: { interest: 10 },
  state: [] as readonly Loan[],
  data: {} as { loan: LoanTerms; repayment: Omit<Loan, "borrower" | "isDue"> },
  rules: () => ({ trades: true }),

  goods: {
    loan: {
      label: { en: "Loan", "pt-BR": "Empréstimo", it: "Prestito" },
      text: {
        en: ({ data, settings }, { sum }) =>
          `a loan of ${sum(data.amount)}, to be repaid with ${sum(repaymentOf(data, settings))}`,
        "pt-BR": ({ data, settings }, { sum }) =>
          `um empréstimo de ${sum(data.amount)}, a pagar com ${sum(repaymentOf(data, settings))}`,
        it: ({ data, settings }, { sum }) =>
          `un prestito di ${sum(data.amount)}, da restituire con ${sum(repaymentOf(data, settings))}`,
      },
      fields: {
        amount: { kind: "sum", label: { en: "Sum lent", "pt-BR": "Valor emprestado", it: "Somma prestata" } },
        repayment: {
          kind: "sum",
          label: {
            en: "Repayment (0 for the usual interest)",
            "pt-BR": "Pagamento (0 para os juros usuais)",
            it: "Restituzione (0 per l'interesse consueto)",
          },
        },
      },
      cash: ({ amount }) => amount,
      allow({ state, settings, player }, terms) {
        if (terms.amount === 0) return "nothingLent";
        if (repaymentOf(terms, settings) < terms.amount) return "repaysLess";
        if (repaymentOf(terms, settings) > 1e12) return false;
        return state.filter(({ lender }) => lender === player).length < MOST_LOANS || "tooManyLoans";
      },
      give(game, terms, borrower) {
        const repayment = repaymentOf(terms, game.settings);
        game.setState([...game.state, { lender: game.player, borrower, repayment, isDue: false }]);
      },
      worth(game, terms) {
        const repayment = repaymentOf(terms, game.settings);
        // Whoever owes much of what they are worth may well never repay.
        const isSound =
          worthOf(game.view, game.player) >=
          3 * (totalOf(game.state.filter(({ borrower }) => borrower === game.player)) + repayment);
        return terms.amount - repayment * (isSound ? 1 : 0.5);
      },
    },
  },

  remember: {
    paid: ({ state }, { reason, to }) =>
      reason === "salary" && state.some(({ borrower }) => borrower === to)
        ? state.map((loan) => (loan.borrower === to ? { ...loan, isDue: true } : loan))
        : state,
    playerOut: ({ state }, { player, creditor }) =>
      state.flatMap((loan) => {
        const lender = loan.lender === player ? creditor : loan.lender;
        return loan.borrower === player || lender === null || lender === loan.borrower ? [] : { ...loan, lender };
      }),
  },

  on: {
    paid(game, { reason }) {
      if (reason === "salary" && game.state.length > 0) game.next("repay");
    },
  },

  steps: {
    // One at a time, since a debt over one may put the borrower or another lender out.
    repay(game) {
      const due = game.state.find(({ borrower, isDue }) => isDue && borrower === game.player);
      if (!due) return;
      const { lender, repayment } = due;
      game.setState(game.state.toSpliced(game.state.indexOf(due), 1));
      game.tell("repayment", { lender, repayment });
      game.charge({ to: lender, amount: repayment });
      game.next("repay");
    },
  },

  events: {
    repayment: {
      en: ({ player, data }, names) =>
        `${player}'s loan from ${names.player(data.lender)} falls due: ${names.sum(data.repayment)}.`,
      "pt-BR": ({ player, data }, names) =>
        `Vence o empréstimo de ${names.player(data.lender)} a ${player}: ${names.sum(data.repayment)}.`,
      it: ({ player, data }, names) =>
        `Scade il prestito di ${names.player(data.lender)} a ${player}: ${names.sum(data.repayment)}.`,
    },
  },
  refusals: {
    nothingLent: {
      en: "A loan must lend something.",
      "pt-BR": "Um empréstimo precisa ter um valor.",
      it: "Un prestito deve avere una somma.",
    },
    repaysLess: {
      en: "A loan cannot be repaid with less than was lent.",
      "pt-BR": "O pagamento não pode ser menor que o valor emprestado.",
      it: "La restituzione non può essere inferiore alla somma prestata.",
    },
    tooManyLoans: {
      en: `A player with ${MOST_LOANS} loans out may make no more.`,
      "pt-BR": `Quem tem ${MOST_LOANS} empréstimos a receber não pode fazer outro.`,
      it: `Chi ha ${MOST_LOANS} prestiti aperti non può farne altri.`,
    },
  },
  status: {
    en: ({ data }, { player, sum }) =>
      data.map((loan) => `${player(loan.borrower)} owes ${player(loan.lender)} ${sum(loan.repayment)}.`).join(" "),
    "pt-BR": ({ data }, { player, sum }) =>
      data.map((loan) => `${player(loan.borrower)} deve ${sum(loan.repayment)} a ${player(loan.lender)}.`).join(" "),
    it: ({ data }, { player, sum }) =>
      data.map((loan) => `${player(loan.borrower)} deve ${sum(loan.repayment)} a ${player(loan.lender)}.`).join(" "),
  },

  invariants: [
    {
      name: "loansAreBetweenPlayers",
      description: "Each loan is a whole sum that one player in the game owes another.",
      state: ({ state, view: { players } }) =>
        state.every(
          ({ lender, borrower, repayment }) =>
            lender !== borrower &&
            players[lender]?.out === false &&
            players[borrower]?.out === false &&
            Number.isSafeInteger(repayment) &&
            repayment > 0,
        ),
    },
    {
      name: "loansAreRepaidOnce",
      description:
        "Unless somebody goes out, what is owed falls by just the repayments that fall due, and each is paid once.",
      step({ before, action, events, after }) {
        if (action.type === "acceptTrade" || events.some(({ type }) => type === "playerOut")) return true;
        const due = events.flatMap((event) =>
          event.type === "plugin" && event.plugin === "loans" ? (event.data as Loan) : [],
        );
        const isRepayment = (event: GameEvent, { lender, repayment }: Loan) =>
          event.type === "paid" &&
          event.reason === "plugin" &&
          event.to === lender &&
          event.amount === repayment &&
          event.from !== "bank";
        const settled = before.view.phase.type === "debt" ? 1 : 0;
        const paid = events.filter((event) => due.some((loan) => isRepayment(event, loan)));
        return totalOf(before.state) - totalOf(after.state) === totalOf(due) && paid.length <= due.length + settled;
      },
    },
  ],
});

function repaymentOf({ amount, repayment }: LoanTerms, { interest }: { readonly interest: number }): number {
  return repayment || amount + Math.ceil((amount * interest) / 100);
}

function totalOf(list: readonly Loan[]): number {
  return list.reduce((sum, { repayment }) => sum + repayment, 0);
}
