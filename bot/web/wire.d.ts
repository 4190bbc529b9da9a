// What the server sends the page (frames.py, states.py, wire.py, boards.py), for the type check.

declare namespace Wire {
  interface Span { span: string; text?: string; style?: string; at?: number; room?: string; url?: string; ping?: boolean }
  type Line = Span[];
  interface Countdown { ends_at?: number; seconds_left?: number }
  interface File { name: string; alt: string; image: boolean; drawn?: boolean; mock_up?: boolean; url?: string; type?: string; data?: string }

  interface Button {
    label: string;
    style: string;
    press?: string;
    verb?: string;
    command?: string;
    prompt?: string;
    answers?: boolean;
    hidden?: boolean;
    /** For a button that the page adds: what to send as if typed. */
    typed?: string;
  }

  interface Card {
    title: Line;
    lines: Line[];
    fields: { name: string; value: Line }[];
    footer: Line;
    countdown?: Countdown | null;
    files: File[];
    buttons: Button[];
    tone: string;
  }

  interface Message { id: string; room: string; at: number; kind: string; card: Card }
  interface Invitation { person: string; name: string; seat: string; url: string; code: File }
  interface Reply { kind: string; card: Card; in_place?: boolean; invitation?: Invitation }
  interface Order { do: string; text?: string; values?: Record<string, string[]>; room?: string }
  interface Answer { replies: Reply[]; form: any; asked?: boolean }

  interface Tap {
    spots: string[];
    label?: string;
    mark?: string;
    about?: string;
    says?: string;
    danger?: boolean;
    anywhere?: boolean;
    command?: string;
    form?: boolean;
    then?: Tap[];
  }

  interface Touch {
    taps: Tap[];
    hint: string;
    goal: string;
    why_not: Record<string, string>;
    first: string[];
    verbs: string[];
    moves: string[];
    aside: string[];
    kinds: string[];
    main: boolean;
    press: string;
    form: string;
  }

  type Box = [left: number, top: number, width: number, height: number];
  interface Layout { width: number; height: number; frame?: Box; spots: Record<string, { box: Box; outline: string; on?: string }> }
  interface Board extends File { spots?: string; touch: Touch | null }
  interface Person { id: string; name: string; role: string; tone: string; seated?: boolean; screen?: boolean; browser?: boolean; linked?: boolean }

  interface Cell { text?: Line; countdown?: Countdown }
  interface Row { key: string; cells: Cell[]; buttons: Button[]; standing: "wanted" | "open" | "done"; tone: string; details: Card | null }
  interface Table { name: string; title: string; columns: string[]; rows: Row[]; empty: string; buttons: Button[] }

  interface State {
    game: string;
    stage: "lobby" | "running" | "over";
    rehearsal: boolean;
    status: Card;
    board: Board | null;
    me: Person;
    seated: boolean;
    lead: boolean;
    awaited: boolean;
    rooms: string[];
    news: { at: number; card: Card }[];
    side_names: Record<string, string>;
    home: string;
    side_colours: Record<string, number[]>;
    people: Person[];
    seats: { value: string; label: string }[];
    computers: boolean;
    console: Table[];
    coach?: Card | null;
    moment?: string;
    at_rest?: boolean;
  }

  interface Frame {
    state?: any;
    messages?: Message[];
    gone?: string[];
    reset?: boolean;
    /** The rooms that have earlier messages, and for each the time before which they are. */
    earlier?: string[];
    earlier_than?: Record<string, number>;
    /** The answer to a request for earlier messages, each with the id of the one that it goes before. */
    older?: { message: Message; before: string | null }[];
    now: number;
    answer: boolean;
  }
}
