// The page's own words. The server picks the language, and words its refusals.
export const words = {
  en: {
    join: "Join the quiz",
    joinHint: "The PIN is on the big screen.",
    pin: "PIN",
    name: "Your name",
    enter: "Join",
    removed: "You are no longer in that game. You may join again.",
    unreachable: "The host cannot be reached. Are you on the same Wi-Fi?",
    offline: "Offline. Reconnecting…",
    welcome: "You’re in!",
    waiting: "The game starts soon. Keep this page open.",
    team: "Team {1}",
    points: "{1} pts",
    question: "Question {1}",
    questionOf: "Question {1} of {2}",
    playAlong: "Play along",
    sending: "Sending {1}…",
    sent: "Answer {1} received",
    right: "Right!",
    wrong: "Not this time",
    unanswered: "No answer",
    gained: "+{1} points",
    answerWas: "Answer {1}: {2}",
    rightAnswer: "Right answer",
    yourAnswer: "Your answer",
    why: "Why",
    score: "Points",
    rank: "Place",
    rankOf: "{1} of {2}",
    end: "Game over",
    podium: "You’re on the podium!",
    rightCount: "Right",
    review: "To review",
    flawless: "You got every question right.",
  },
  pt: {
    join: "Entre no quiz",
    joinHint: "O PIN está no telão.",
    pin: "PIN",
    name: "Seu nome",
    enter: "Entrar",
    removed: "Você não está mais naquele jogo. Pode entrar de novo.",
    unreachable: "O jogo não responde. Você está no mesmo Wi-Fi?",
    offline: "Sem conexão. Reconectando…",
    welcome: "Você entrou!",
    waiting: "O jogo já vai começar. Deixe esta página aberta.",
    team: "Equipe {1}",
    points: "{1} pts",
    question: "Pergunta {1}",
    questionOf: "Pergunta {1} de {2}",
    playAlong: "Jogue junto",
    sending: "Enviando {1}…",
    sent: "Resposta {1} recebida",
    right: "Certa resposta!",
    wrong: "Não foi dessa vez",
    unanswered: "Sem resposta",
    gained: "+{1} pontos",
    answerWas: "Resposta {1}: {2}",
    rightAnswer: "Resposta certa",
    yourAnswer: "Sua resposta",
    why: "Por quê",
    score: "Pontos",
    rank: "Posição",
    rankOf: "{1} de {2}",
    end: "Fim de jogo",
    podium: "Você está no pódio!",
    rightCount: "Acertos",
    review: "Para revisar",
    flawless: "Você acertou todas as perguntas.",
  },
};

const locale = document.documentElement.lang;

export const number = (n) => n.toLocaleString(locale);

export function say(key, ...args) {
  return words[locale.slice(0, 2)][key].replace(/\{(\d)\}/g, (_, n) => args[n - 1].toLocaleString(locale));
}

export function ordinal(n) {
  if (locale !== "en") return `${number(n)}º`;
  const teen = Math.floor(n / 10) % 10 === 1;
  return number(n) + ((!teen && ["th", "st", "nd", "rd"][n % 10]) || "th");
}
