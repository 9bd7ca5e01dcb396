import type { Catalogue } from "../catalogue.js";

const TO_GO = "Avance até o Ponto de Partida e receba $200";
const TO_JAIL = "Vá direto para a prisão, sem passar pelo Ponto de Partida e sem receber $200";
const OUT_OF_JAIL = "Saída livre da prisão: guarde esta carta até precisar dela ou vendê-la";
const TO_RAILROAD =
  "Avance até a próxima ferrovia. Se ela for de alguém, pague o dobro do aluguel; se não, você pode comprá-la do banco";

export const cards: Catalogue["cards"] = {
  classic: {
    chance: [
      TO_GO,
      "Avance até Illinois Avenue",
      "Avance até St. Charles Place. Se passar pelo Ponto de Partida, receba $200",
      "Avance até o próximo serviço público. Se ele for de alguém, jogue os dados e pague dez vezes o que tirar; se não, você pode comprá-lo do banco",
      TO_RAILROAD,
      "O banco lhe pagou dividendos de $50.",
      "Volte três casas",
      TO_JAIL,
      "Seus imóveis precisam de reforma: pague $25 por casa e $100 por hotel",
      "Contribua com a assistência social: pague $15",
      OUT_OF_JAIL,
      "Pegue o trem em Reading Railroad. Se passar pelo Ponto de Partida, receba $200",
      "Dê um passeio no calçadão: avance até Boardwalk",
      "Você assumiu a presidência do conselho: pague $50 a cada participante",
      "Sua poupança imobiliária rendeu: receba $150",
      TO_RAILROAD,
    ],
    chest: [
      TO_GO,
      "O banco errou a seu favor: receba $200",
      "Consulta médica: pague $50",
      "Noite de estreia na ópera: receba $50 de cada participante pelos ingressos",
      "Você vendeu suas ações: receba $45",
      OUT_OF_JAIL,
      TO_JAIL,
      "Saiu a restituição do Imposto de Renda: receba $20",
      "Você resgatou seu seguro de vida: receba $100",
      "Chegou a conta do hospital: pague $100",
      "Taxa escolar: pague $150",
      "Receba $25 pelos serviços prestados",
      "Saiu a caixinha de Natal: receba $100",
      "Você ficou em segundo lugar num concurso de beleza: receba $10",
      "Você ganhou uma herança: receba $100",
      "Obras na sua rua: pague $40 por casa e $115 por hotel",
    ],
  },
  italian: {
    chance: [
      "Avance até Via! e receba €200",
      "Você errou o caminho: volte três casas",
      "Vá para a prisão, sem passar por Via!",
      "Multa por estacionar em local proibido: pague €40",
    ],
    chest: [
      "Saída livre da prisão: guarde esta carta até precisar dela",
      "Uma apólice antiga lhe rende €100",
      "Chegou a conta do dentista: pague €50",
      "É seu aniversário: receba €10 de cada participante",
    ],
  },
};
