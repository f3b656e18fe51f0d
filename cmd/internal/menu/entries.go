package menu

// An entry is a row of a menu. It opens more entries, or runs a command.
type entry struct {
	word, portuguese string
	entries          []entry
	// command is a command line. If the entry asks something, the answer is its
	// last argument.
	command string
	asks    string
	traits  trait
	// game is the ID that was picked for an entry that takes one.
	game string
}

type trait uint8

const (
	// takesBank adds the user's own bank to the command, if one is open.
	takesBank trait = 1 << iota
	// convertsBank is takesBank for a command that takes the bank as an argument.
	convertsBank
	// asksBank first asks which questions, unless a bank is open: it is seldom the built-in ones.
	asksBank
	// takesName adds the player's name, if an earlier game has asked for it.
	takesName
	// endsInView marks a game whose last screen is worth reading, and that does
	// not wait for that itself.
	endsInView
	// takesGame puts the class game that the user picks in place of "last".
	takesGame
	// opensAtEnd marks a report that has its answer last.
	opensAtEnd
)

// These entries and questions do more than fill in a command line.
const (
	bankWord     = "bank"
	languageWord = "language"
	playerWord   = "player"
	askCards     = "cards"
	askCategory  = "category"
	askExport    = "export"
	askPlayers   = "players"
	askRing      = "ring"
)

func mainMenu() []entry {
	const twenty = "quiz --practice --count 20"
	const solo, hosted = takesBank | takesName, takesBank | endsInView
	return []entry{
		{word: "classic", portuguese: "clássico", command: "quiz", traits: solo},
		{word: "milhao", portuguese: "milhão", command: "quiz --rules milhao", traits: solo},
		{word: "millionaire", portuguese: "milionário", command: "quiz --rules millionaire", traits: solo},
		{word: "teach", portuguese: "professor", command: "teach"},
		{word: "practice", portuguese: "treino", entries: []entry{
			{word: "twenty", portuguese: "vinte", command: twenty, traits: solo},
			{word: "missed", portuguese: "erradas", command: "quiz --missed", traits: solo | endsInView},
			{word: "easy", portuguese: "fácil", command: twenty + " --level easy", traits: solo},
			{word: "medium", portuguese: "média", command: twenty + " --level medium", traits: solo},
			{word: "hard", portuguese: "difícil", command: twenty + " --level hard", traits: solo},
			{word: "category", portuguese: "categoria", command: twenty + " --category", asks: askCategory, traits: solo},
			{word: "all", portuguese: "tudo", command: "quiz --practice", traits: solo},
			{word: "exam", portuguese: "prova", command: "quiz --until", asks: "exam", traits: solo | asksBank},
			{word: "anki", command: "convert --to anki -o", asks: askCards, traits: convertsBank | asksBank},
		}},
		{word: "together", portuguese: "juntos", entries: []entry{
			{word: "class", portuguese: "turma", command: "quiz host", traits: hosted},
			{word: "projector", portuguese: "projetor", command: "quiz host --browser", traits: takesBank},
			{word: "tv", command: "quiz --rules milhao --browser", traits: solo},
			{word: "race", portuguese: "corrida", command: "quiz host --time 30s --scoring speed", traits: hosted},
			{word: "teams", portuguese: "equipes", command: "quiz host --teams", asks: "teams", traits: hosted},
			{word: "audience", portuguese: "plateia", command: "quiz --audience --rules milhao", traits: hosted | takesName},
			{word: "turns", portuguese: "revezar", command: "quiz --players", asks: askPlayers, traits: takesBank},
			{word: "show", portuguese: "programa", command: "quiz --rules milhao --players", asks: askPlayers, traits: takesBank},
			{word: "test", portuguese: "prova", command: "quiz host --self-paced", traits: hosted},
			{word: "resume", portuguese: "retomar", command: "quiz host --resume", traits: endsInView},
			{word: "results", portuguese: "resultados", command: "quiz results last", traits: takesGame},
			{word: "export", portuguese: "exportar", command: "quiz results last -o", asks: askExport, traits: takesGame},
		}},
		{word: bankWord, portuguese: "banco"},
		{word: "blackjack", entries: blackjackMenu()},
		{word: "scores", portuguese: "placares", command: "scores"},
		{word: languageWord, portuguese: "idioma"},
		// Last, so that no other entry's number changes when it appears.
		{word: playerWord, portuguese: "jogador"},
	}
}

func blackjackMenu() []entry {
	return []entry{
		{word: "simple", portuguese: "simples", command: "blackjack", traits: endsInView},
		{word: "casino", portuguese: "cassino", command: "blackjack --rules casino --continue", traits: endsInView},
		{word: "friends", portuguese: "amigos", entries: []entry{
			{word: "host", portuguese: "abrir", command: "blackjack host", traits: endsInView},
			{word: "join", portuguese: "entrar", command: "blackjack join", asks: "code", traits: endsInView},
			{word: "return", portuguese: "retornar", command: "blackjack return", traits: endsInView},
			{word: "fresh", portuguese: "nova", command: "blackjack host --new", traits: endsInView},
			{word: "trace", portuguese: "observar", command: "blackjack host --trace", traits: endsInView},
			{word: "ring", portuguese: "anel", command: "blackjack --ring", asks: askRing, traits: endsInView},
		}},
		{word: "learn", portuguese: "aprender", entries: []entry{
			{word: "coach", portuguese: "treinador", command: "blackjack --rules casino --continue --coach", traits: endsInView},
			{word: "counting", portuguese: "contar", command: "blackjack --rules casino --continue --coach --count hi-lo", traits: endsInView},
			{word: "betting", portuguese: "apostar", command: "blackjack --rules casino --continue --coach --count hi-lo --bets 1,2,4,8,12", traits: endsInView},
			{word: "hands", portuguese: "mãos", command: "blackjack drill hands", traits: endsInView},
			{word: "count", portuguese: "contagem", command: "blackjack drill count", traits: endsInView},
			{word: "true-count", portuguese: "real", command: "blackjack drill true-count", traits: endsInView},
			{word: "indices", portuguese: "índices", command: "blackjack drill indices", traits: endsInView},
			{word: "chart", portuguese: "tabela", command: "blackjack odds"},
			{word: "spread", portuguese: "apostas", command: "blackjack sim --count hi-lo --bets 1,2,4,8,12 --indices illustrious18", traits: opensAtEnd},
		}},
	}
}
