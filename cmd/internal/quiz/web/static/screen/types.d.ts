// The frames that the program sends to the screen. Only tsc reads this file.

interface Choice { word: string; label?: string; unavailable?: boolean }

/** A console.Prompt. */
interface Prompt { id: number; kind: string; title: string; choices: Choice[]; default?: string; free_text?: boolean; deadline?: string; rules?: string }

/** The state's type goes by the scene. */
interface Frame { scene?: string; state?: never; prompt?: Prompt; notes?: string[]; closed?: boolean }

/** What a scene may use. */
interface GameConsole {
  prompt?: Prompt;
  /** Answers the prompt, and with further lines those of its kind that follow it. */
  enter: (...lines: string[]) => void;
  /** Is false when the same scene is drawn again. */
  isNew: boolean;
}

interface Drawn {
  nodes: Child[];
  /** The prompt's words that the scene has controls for. */
  takes?: string[];
  /** Is set if the scene also asks the prompt's question. */
  asks?: boolean;
  /** Who is in the game, for the panel that manages them. */
  roster?: Roster;
  deadline?: string;
}

type Scene<State> = (state: State, con: GameConsole) => Drawn;

interface Rung { prize: string; safe?: boolean; won?: boolean; here?: boolean }

interface Advice { name: string; sentence: string; votes: number[]; voters?: string; panels: { face: string; caption?: string; picked?: boolean }[] }

/** A solo.stagePage. */
interface Stage {
  number: number;
  heading: string;
  greeting?: string;
  content: Content;
  decimal: string;
  removed: string[];
  chosen?: string;
  ladder: Rung[];
  stakes: string[];
  lifelines: { word: string; name: string; about: string; uses: number }[];
  advice: Advice[];
  verdict?: Verdict & { headline: string; chosen?: Reply };
  model?: RichText;
  asides: string[];
  roster?: Roster;
  waiting?: string;
  deadline?: string;
}

interface PracticeEnd {
  score: string;
  lines: string[];
  missed: { stem: RichText; kind?: Kind; key: string }[];
  shares: { label: string; part: number; whole: number }[];
  progress: Progress[];
}

interface Progress { label: string; figures: string; total: number; seen: number; known: number }

/** A solo.Roster. */
interface Roster { address: string; pin: string; code: string[]; locked: boolean; players: { name: string; team?: number }[]; kicked: string[] }

interface Leader { name: string; score: number; rank: number }

/** A host.classPage. */
interface ClassGame {
  phase: "lobby" | "question" | "reveal" | "end";
  self_paced: boolean;
  title: string;
  roster: Roster;
  bank: string;
  status: string;
  content?: Content;
  answered: number;
  expected: number;
  awaited?: string;
  deadline?: string;
  verdict?: Verdict;
  tally: number[];
  typed?: { text: string; count: number; right: boolean }[];
  players: Leader[];
  teams: Leader[];
  missed: { stem: RichText; kind: Kind; share: string }[];
}

interface Test {
  title: string;
  status: string;
  roster: Roster;
  papers: { name: string; begun: boolean; answered: number; submitted: boolean; minutes: number }[];
  questions: number;
  timed: boolean;
  ended: boolean;
}
