import type { Phase } from "../../engine/state.js";
import type { Catalogue } from "../catalogue.js";
import { listProblems } from "../names.js";
import { A_BUILDING, buildings, counted, DECKS, jailCard } from "./words.js";

const AWAITED: Readonly<Record<Phase["type"], string>> = {
  roll: "falta jogar os dados",
  endTurn: "falta encerrar a jogada",
  purchase: "falta comprar ou recusar o título",
  tax: "falta escolher como pagar o imposto",
  debt: "há uma dívida a acertar",
  auction: "há um leilão em andamento",
  placement: "falta colocar a construção arrematada",
  trade: "há uma proposta à espera de resposta",
  mortgagedDeed: "falta resgatar ou manter a hipoteca",
  dice: "falta a arbitragem informar os dados",
  card: "falta a arbitragem informar a carta",
  over: "o jogo acabou",
};

export const refusals: Catalogue["refusals"] = {
  malformedAction({ field }) {
    if (field === "amount") return "O valor deve ser um número inteiro.";
    if (field === "give" || field === "take")
      return "Uma proposta leva valores inteiros a partir de 0, cartas de saída da prisão e títulos, sem repetir nenhum.";
    return `O campo "${field}" da ação está faltando, errado ou sobrando.`;
  },
  noSuchPlayer: ({ seat }) => `Não há ninguém no assento ${seat}.`,
  noSuchPlace: ({ place }) => `O tabuleiro não tem o lugar ${place}.`,
  noSuchCard: ({ deck, card }) => `A pilha de ${DECKS[deck]} não tem a carta ${card}.`,
  playerIsOut: ({ seat }, names) => `${names.player(seat)} está fora do jogo.`,
  gameIsOver: () => "O jogo acabou.",
  wrongPhase: ({ phase }) => `Agora não: ${AWAITED[phase]}.`,
  notYourTurn: ({ awaited }, names) => `O jogo está esperando por ${names.player(awaited)}.`,
  ruledOut: ({ option }) => `Estas regras não permitem isso (veja a opção "${option}").`,
  forbidden: ({ reason }) => reason ?? "Esta variante proíbe isso.",
  notEnoughCash: ({ seat, needed, cash }, names) =>
    `É preciso ter ${names.sum(needed)}, e ${names.player(seat)} tem ${names.sum(cash)}.`,
  notInJail: () => "Só quem está na prisão pode fazer isso.",
  boardHasNoJail: () => "Este tabuleiro não tem prisão.",
  noJailCard: ({ seat, deck }, names) =>
    seat === null
      ? `Não resta nenhuma carta de saída livre da prisão na pilha de ${DECKS[deck]}.`
      : `${names.player(seat)} não tem essa ${jailCard(deck)}.`,
  cardIsHeld: ({ seat, deck, card }, names) => `A carta ${card} de ${DECKS[deck]} está com ${names.player(seat)}.`,
  notADeed: ({ place }, names) => `${names.place(place)} não tem título.`,
  notAStreet: ({ place }, names) => `${names.place(place)} não é um terreno, por isso não recebe construções.`,
  notOwner: ({ seat, place }, names) => `${names.player(seat)} não tem o título de ${names.place(place)}.`,
  unowned: ({ place }, names) => `${names.place(place)} é do banco, por isso não pode ter construções nem hipoteca.`,
  notLandedOn: ({ place }, names) => `Só é possível construir em ${names.place(place)} logo depois de cair lá.`,
  groupIncomplete: ({ place }, names) => `Para construir é preciso ter o grupo todo, e falta ${names.place(place)}.`,
  groupMortgaged: ({ place }, names) => `O título de ${names.place(place)}, do mesmo grupo, está hipotecado.`,
  groupHasBuildings: ({ place }, names) => `O grupo não pode ter construções, e ainda há em ${names.place(place)}.`,
  unevenBuilding: ({ place }, names) =>
    `As construções devem ser distribuídas por igual no grupo: comece por ${names.place(place)}.`,
  hasBuildings: ({ place }, names) => `Há construções em ${names.place(place)}.`,
  isMortgaged: ({ place }, names) => `O título de ${names.place(place)} está hipotecado.`,
  notMortgaged: ({ place }, names) => `O título de ${names.place(place)} não está hipotecado.`,
  fullyBuilt: ({ place }, names) => `Essa construção não cabe mais em ${names.place(place)}.`,
  nothingToSell: ({ place }, names) => `Não há construção para vender em ${names.place(place)}.`,
  wrongBuilding: ({ place, expected }, names) =>
    `Em ${names.place(place)} agora é a vez de ${A_BUILDING[expected]}, não de ${expected === "house" ? A_BUILDING.hotel : A_BUILDING.house}.`,
  outOfStock: ({ building, needed, stock }) => `É preciso ter ${buildings(needed, building)}, e o banco tem ${stock}.`,
  canPayDebt: ({ debt, raisable }, names) =>
    `A dívida de ${names.sum(debt)} pode ser paga: é possível juntar ${names.sum(raisable)}.`,
  notABidder: () => "Só pode dar lance quem tem onde colocar essa construção.",
  alreadyLeading: () => "Quem deu o maior lance espera pelos demais.",
  alreadyPassed: () => "Quem passou espera o próximo lance.",
  bidTooLow: ({ least }, names) => `O lance mínimo é de ${names.sum(least)}.`,
  tradeWithSelf: () => "Uma troca precisa de outra pessoa.",
  emptyTrade: () => "Uma troca precisa dar ou pedir alguma coisa.",
  notYourOffer: () => "Só quem fez a proposta pode retirá-la.",
  tooManyOffers: ({ limit }) =>
    `Cada participante só pode fazer ${counted(limit, "proposta", "propostas")} por jogada.`,
  debtNotCovered: ({ seat, short }, names) =>
    `Com essa troca, ${names.player(seat)} ainda precisaria de ${names.sum(short)} para pagar a dívida.`,
  invalidRules: ({ problems }) => `Regras inválidas: ${listProblems(problems)}`,
};
