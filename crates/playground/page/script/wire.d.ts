// What the page and the WebAssembly say to each other. src/ has the other side of each type.

export interface Words {
  en: string;
  zh: string;
}

/** A shape, a group or a mistake. */
export interface Named {
  /** As on the command line. */
  name: string;
  about: Words;
}

/** A pruning or a method. */
export interface Term extends Named {
  label: Words;
}

export interface Problem {
  name: string;
  /** The contest's name for its files. */
  file: string;
  title: Words;
  technique: Words;
  judges: string[];
  /** As HTML. */
  statement: Words;
  textbook: string;
  sample: string;
  lesson: string;
  prunings: Term[];
  methods: Term[];
  shapes: (Named & { least: number; most: number; size: number })[];
  groups: (Named & { points: number })[];
  brushes: Words[];
  dialects: string[];
}

export interface Tile {
  look: "void" | "floor" | "wall" | "block" | "disc";
  hue: number | null;
  label: string;
  accent: "plain" | "faint" | "strong" | "wrong";
  piece: number | null;
}

export interface Grid {
  form: "grid";
  columns: number;
  /** The different tiles, and which of them each square has. */
  faces: Tile[];
  squares: number[];
  boxes: number | null;
  spots: Spot[];
}

export interface Spot {
  form: "spot";
  /** In squares, from the top left corner of the grid. */
  x: number;
  y: number;
  tile: Tile;
}

export interface Bar {
  length: number;
  tile: Tile;
}

export interface Bars {
  form: "bars";
  rows: Bar[][];
  goal: number | null;
  loose: Bar[];
}

export interface Lines {
  form: "words";
  lines: { text: string; strong: [start: number, end: number] }[];
}

export type Arrow = [from: number, to: number, length: number];

export interface Graph {
  form: "graph";
  vertices: Tile[];
  arrows: Arrow[];
}

export interface Trail {
  form: "trail";
  arrows: Arrow[];
}

export type Scene = Grid | Spot | Bars | Lines | Graph | Trail;

export interface Fault {
  line: number | null;
  message: Words;
}

export interface Question {
  problem: string;
  input: string;
  /** From 0. Any past the last means the last. */
  case: number;
}

export interface Reading {
  cases: number;
  case: number;
  picture: Scene | null;
  inContest: boolean;
  leftover: Fault | null;
}

export interface Moment {
  scene: Scene;
  move: string;
}

export interface Search extends Question {
  method: string;
  without: string[];
}

/** In columns, where -1 stands for none. search/history.js says what a vertex is. */
export interface Trace {
  // By vertex.
  parent: number[];
  depth: number[];
  /** What `scenes` calls it. A stub has its parent's. */
  state: number[];
  /** An index into `moves`. */
  move: number[];
  least: number[];
  limit: number[];
  /** Its place on the puzzle's grid. On a graph `x` is the vertex. */
  x: number[];
  y: number[];
  // By step.
  act: number[];
  subject: number[];
  /** The pruning of a cut, or the limit of a round. */
  detail: number[];
  times: number[];

  moves: string[];
  /** Whether this is all of the search. */
  whole: boolean;
}

export interface Counts {
  nodes: number;
  stored: number;
  fired: number[];
}

export interface Verdict {
  /** `null` if the output is right. A side that has ended is `null` too. */
  difference: { line: number; expected: string | null; found: string | null } | null;
  mistakes: Named[];
  answer: string;
}

interface Call<Request, Reply> {
  request: Request;
  reply: Reply;
}

export interface Calls {
  problems: Call<object, Problem[]>;
  read: Call<Question, Reading>;
  generate: Call<
    { problem: string; shape: string; size: string | null; seed: string; dialect: string | null },
    string
  >;
  edit: Call<Question & { brush: number; row: number; column: number }, string | null>;
  solve: Call<Question, { output: string; film: Moment[] | null }>;
  record: Call<Search, Trace>;
  scenes: Call<Search & { states: number[] }, (Scene | null)[]>;
  count: Call<Search, Counts>;
  check: Call<Question & { output: string }, Verdict>;
  /** A zip, in Base64. */
  tests: Call<{ problem: string; dialect: string | null }, string>;
}
