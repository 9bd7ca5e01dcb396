import type { Company, Place } from "../../rules/board.js";
import type { Card } from "../../rules/cards.js";
import { street } from "../../rules/presets/classic-board.js";
import { edition, withNumberedDecks } from "./parts.js";

const CARD: Place = { kind: "chance", name: "Sorte ou Revés" };

function company(name: string, price: number, timesThrow: number): Company {
  return { kind: "utility", name, price, rents: [timesThrow], timesThrow: true };
}

const sorte = (amount: number, why: string): Card => ({
  text: `Sorte! ${why}: receba {amount}`,
  effect: "collect",
  amount,
});
const reves = (amount: number, why: string): Card => ({ text: `Revés! ${why}: pague {amount}`, effect: "pay", amount });

/** Estrela's Banco Imobiliário, with six companies and one deck. Play it with `gameFor`, which adds its plug-in. */
export const brazil = /* @__PURE__ */ edition(() => ({
  maxPlayers: 6,
  startingCash: 2458,
  incomeTaxPercent: 0,
  auctions: false,
  doubleRent: "never",
  maxJailTurns: 4,
  payingFine: "onLastTurn",
  mortgageInterest: 20,
  mortgageTransferFee: false,
  creditorTakes: "cash",
  plugins: [{ id: "debtorAuctions", settings: {} }],
  board: withNumberedDecks([
    { kind: "go", name: "Ponto de Partida" },
    street("Leblon", "pink", 100, 50, [6, 30, 90, 270, 400, 500]),
    CARD,
    street("Av. Presidente Vargas", "pink", 60, 50, [2, 10, 30, 90, 160, 250]),
    street("Av. Nossa Senhora de Copacabana", "pink", 60, 50, [4, 20, 60, 180, 320, 450]),
    company("Companhia Ferroviária", 200, 50),
    street("Av. Brigadeiro Faria Lima", "light blue", 240, 150, [20, 100, 300, 750, 925, 1100]),
    company("Companhia de Viação", 200, 50),
    street("Av. Rebouças", "light blue", 220, 150, [18, 90, 250, 700, 875, 1050]),
    street("Av. 9 de Julho", "light blue", 220, 150, [18, 90, 250, 700, 875, 1050]),
    { kind: "jail", name: "Prisão" },
    street("Av. Europa", "brown", 200, 100, [16, 80, 220, 600, 800, 1000]),
    CARD,
    street("Rua Augusta", "brown", 180, 100, [14, 70, 200, 550, 750, 950]),
    street("Av. Pacaembu", "brown", 180, 100, [14, 70, 200, 550, 750, 950]),
    company("Companhia de Táxi", 150, 40),
    CARD,
    street("Interlagos", "orange", 350, 200, [35, 175, 500, 1100, 1300, 1500]),
    { kind: "bonus", name: "Lucros ou Dividendos", amount: 200 },
    street("Morumbi", "orange", 400, 200, [50, 200, 600, 1400, 1700, 2000]),
    { kind: "freeParking", name: "Parada Livre" },
    street("Flamengo", "red", 120, 50, [8, 40, 100, 300, 450, 600]),
    CARD,
    street("Botafogo", "red", 100, 50, [6, 30, 90, 270, 400, 500]),
    { kind: "tax", name: "Imposto de Renda", amount: "incomeTax" },
    company("Companhia de Navegação", 150, 40),
    street("Av. Brasil", "yellow", 160, 100, [12, 60, 180, 500, 700, 900]),
    CARD,
    street("Av. Paulista", "yellow", 140, 100, [10, 50, 150, 450, 625, 750]),
    street("Jardim Europa", "yellow", 140, 100, [10, 50, 150, 450, 625, 750]),
    { kind: "goToJail", name: "Vá para a Prisão" },
    street("Copacabana", "green", 260, 150, [22, 110, 330, 800, 975, 1150]),
    company("Companhia de Aviação", 200, 50),
    street("Av. Vieira Souto", "green", 320, 200, [28, 150, 450, 1000, 1200, 1400]),
    street("Av. Atlântica", "green", 300, 200, [26, 130, 390, 900, 1100, 1275]),
    company("Companhia de Táxi Aéreo", 200, 50),
    street("Ipanema", "green", 300, 200, [26, 130, 390, 900, 1100, 1275]),
    CARD,
    street("Jardim Paulista", "dark blue", 280, 150, [24, 120, 360, 850, 1025, 1200]),
    street("Brooklin", "dark blue", 260, 150, [22, 110, 330, 800, 975, 1150]),
  ]),
  decks: {
    chance: [
      sorte(25, "O metrô chegou perto do seu terreno"),
      sorte(150, "A seguradora cobriu o furto"),
      sorte(80, "Quitaram uma dívida que você já tinha esquecido"),
      sorte(200, "A bolsa fechou em alta"),
      sorte(50, "A troca do carro deixou um troco"),
      sorte(50, "Caiu o abono de fim de ano"),
      sorte(100, "A taça de tênis do clube é sua"),
      sorte(100, "Seu vira-lata encantou os jurados"),
      { text: "Sorte! Um indulto: guarde esta carta para sair da prisão", effect: "jailCard" },
      { text: "Sorte! Siga até o Ponto de Partida e receba {salary}", effect: "advance", to: 0 },
      {
        text: "Sorte! Seu palpite venceu o bolão: cada jogador lhe dá {amount}",
        effect: "collectFromEach",
        amount: 50,
      },
      sorte(45, "Um primo emprestou a casa de praia"),
      sorte(100, "Uma tia lembrou de você no testamento"),
      sorte(100, "Você subiu de cargo"),
      sorte(20, "Deu o seu placar na loteria"),
      reves(15, "Um amigo esqueceu a carteira"),
      reves(25, "Os recém-casados precisam de móveis"),
      reves(45, "Uma semana de descanso, por ordem médica"),
      reves(30, "Noite de balé no Municipal"),
      reves(100, "A festa de aniversário é por sua conta"),
      reves(100, "Chegou um bebê na família"),
      reves(40, "Saiu a lista de material escolar"),
      { text: "Revés! Você foi detido: vá direto para a prisão, sem salário", effect: "goToJail" },
      reves(30, "O radar fotografou seu carro"),
      reves(50, "Sua declaração caiu na malha fina"),
      reves(25, "O clube cobra uma taxa extra"),
      reves(30, "Venceu o documento do carro"),
      reves(45, "As visitas ficaram o mês inteiro"),
      reves(50, "Começou o ano letivo"),
      reves(50, "O frio queimou sua lavoura"),
    ],
    chest: [],
  },
}));
