// A phone's view, as docs/reference/scripting.md has it. Only tsc reads this file.

/** A quiz.SheetLine, which has a Verdict's fields after the reveal. */
interface SheetLine extends Form, Verdict {
  number: number;
  text: string;
  content?: Content;
  removed?: string[];
  chosen?: Reply;
  keys?: Reply[];
  absent?: boolean;
}

/** A class.View, which has a SheetLine's fields in a question and its reveal. */
interface View extends SheetLine {
  phase: "lobby" | "question" | "reveal" | "test" | "submitted" | "end";
  game: string;
  name: string;
  score: number;
  may_rename?: boolean;
  may_change?: boolean;
  decimal?: string;
  team?: number;
  total?: number;
  seconds?: number;
  seconds_left?: number;
  gained?: number;
  rank?: number;
  players?: number;
  team_rank?: number;
  team_score?: number;
  missed?: SheetLine[];
  self_paced?: boolean;
  title?: string;
  questions?: SheetLine[];
  filled?: number;
  grade?: number | null;
  scale?: number;
}

/** The status of a reply, which is 0 if none came, and its fields. */
interface HostReply { status: number; error?: string; message?: string; token?: string; game?: string; listed?: boolean; self_paced?: boolean; name?: string; chosen?: Reply }

/** What the buttons that are not part of a question do. */
interface Actions { rename: () => void; leave: () => void; passOn: () => void }

/** What a phone keeps of a game. */
interface KeptGame {
  token?: string;
  pin?: string;
  /** When it was last changed. */
  at?: number;
  /** The answers that the host has not acknowledged, by their questions' numbers. */
  unsent?: Record<number, Reply>;
  /** The last view, until the pupil leaves it. */
  review?: View;
  /** Is set once the pupil has left its review, or passed the device on. */
  left?: boolean;
  /** The question of a test that is in sight. */
  page?: number;
}
