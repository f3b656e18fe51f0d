// The JSON that the server sends, and what the widgets take. Only tsc reads this file.

interface Picture { hash: string; width?: number; height?: number }

interface TextNode {
  kind?: "sup" | "sub" | "formula" | "image" | "display-formula" | "code" | "list" | "item" | "table" | "row" | "cell";
  style?: number;
  value?: string;
  children?: RichText;
  picture?: Picture;
}

/** A quiz.Text. */
type RichText = string | TextNode[];

/** A quiz.Reply: a letter, what was written, or a list of either. */
type Reply = string | string[];

type Kind = "choice" | "multiple" | "typed" | "numeric" | "matching" | "ordering" | "gaps" | "open";

/** A quiz.Form. */
interface Form { kind: Kind; options?: RichText[]; prompts?: RichText[]; unit?: string; gaps?: Form[]; lines?: number }

/** A quiz.Content. */
interface Content { passage?: RichText; stem: RichText; form: Form }

/** A quiz.Verdict. */
interface Verdict {
  answer: Reply;
  accepted?: string;
  credit: number;
  right: boolean;
  unmarked?: boolean;
  annulled?: boolean;
  parts?: boolean[];
  votes?: number[];
  answered?: number;
  explanation?: string;
  formatted_explanation?: RichText;
  feedback?: RichText;
}

/** Gives what stands for the mark of a gap, counted from 0. */
type DrawGap = (index: number) => Node;

interface WidgetProps {
  /** What has been given so far. */
  value?: Reply;
  /** Is told each new value. Without it the widget takes no input. */
  onChange?: (value: Reply) => void;
  /** The letters of the options that are out. */
  removed?: string[];
  /** The game's decimal sign. */
  decimal?: string;
  /** Turns the widget into a review of the value. */
  verdict?: Verdict;
  /** All the right replies, where there may be more than the verdict's. */
  keys?: Reply[];
}

/** A widget draws what comes under a question's stem. */
type Widget = (form: Form, props: WidgetProps) => HTMLElement;

/** What el takes as a child. Whatever is false or empty is left out. */
type Child = Node | string | number | boolean | null | undefined | Child[];
