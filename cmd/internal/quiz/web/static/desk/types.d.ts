// The JSON of the desk's routes. Only tsc reads this file.

/** A screen takes the parts of its address, and returns its content, with an h1. */
type DeskScreen = (...args: string[]) => Promise<Child[]>;

/** What a request throws. A paper's fault names its field. */
interface Refusal extends Error { field?: string }

interface Dropped { path: string; file: File }

interface BankList { banks: { id: string; name: string; changed: string; questions: number }[]; warnings: string[] }

interface NumericKey { value: number; tolerance?: number; unit?: string }

/** A quiz.Record whose texts are Markdown. */
interface QuestionRecord {
  id?: string;
  title?: string;
  kind?: Kind;
  passage?: string;
  question?: string;
  prompts?: string[];
  options?: string[];
  gaps?: QuestionRecord[];
  answer?: string | string[] | NumericKey;
  credits?: number[];
  feedback?: string[];
  case_sensitive?: boolean;
  lines?: number;
  points?: number;
  level?: string;
  category?: string;
  explanation?: string;
  shuffle?: boolean;
}

interface Note { severity: string; text: string; excerpt?: string }

/** A shelf.Draft. */
interface Draft { key: string; record: QuestionRecord; notes?: Note[]; held?: boolean }

interface DraftView { draft: Draft; content: Content; verdict?: Verdict; problem?: string }

interface BankView { name: string; revision: number; notes: Note[]; drafts: DraftView[] }

/** How the editor's parts say that they have changed its record. */
interface Editing {
  /** Changes some fields of the record, of one of its gaps, or of one of its lists. */
  set: <Part extends object>(part: Part, changes: Partial<Part> | Record<number, string>) => void;
  /** The form must be drawn again, with the focus on the element of an id. */
  reshaped: (focus?: string) => void;
}

interface Pupil { id?: string; number?: number; name: string }

interface ListView { pupils: Pupil[]; warnings: string[] }

interface ClassList { classes: { name: string; scale?: number; pupils: Pupil[] }[]; scale: number; warnings: string[] }

interface RunningGame { name: string; link: string }

/** A results.Entry. */
interface SittingEntry {
  id: string; date: string; bank: string; title?: string; class?: string; players: number; questions: number;
  printed?: boolean; self_paced?: boolean; resumable?: boolean; unmarked?: number;
}

interface SittingList { sittings: SittingEntry[]; next: number; classes: string[]; unreadable: string[] }

/** A results.Question. */
interface BookQuestion {
  number: number; kind: Kind; text: string; answer: Reply; accepted?: Reply[];
  points: number; annulled: boolean; suspect?: boolean; unmarked?: number; credit: number;
}

/** A results.Player. */
interface BookPlayer { number: number | null; name: string; grade: number | null; answers: (Reply | null)[]; credits: (number | null)[]; marked?: number[]; version?: string }

interface SittingView {
  book: { id: string; scale: number; excluded?: boolean; questions: BookQuestion[]; players: BookPlayer[] };
  entry: SittingEntry;
  warning?: string;
  questions: { content: Content; verdict: Verdict; key: string; share_right: number; given: { reply: Reply; text: string; count: number; credit: number }[] }[];
  keys: string[];
  verdicts: Verdict[];
  absentees: Pupil[];
}

/** A results.Request, whose keys may be a line as it is typed. */
interface MarkRequest { do: string; number?: number; keys?: Reply[]; line?: string; pupil?: string; to?: string; text?: string }

interface TermView { tests: { title: string; sittings: string[] }[]; lines: string[][]; warnings: string[] }

/** A paper.VersionView. */
interface PaperVersion { name: string; questions: { number: number; kind: Kind }[] }

/** A paper.Outcome. */
interface PaperOutcome { number: number | null; name: string; grade: number | null; replaced: boolean; warnings: string[] }

/** A paper.Owner. */
interface PaperOwner { pupil: Pupil; conflicts: string[] }
