/**
 * What the engine tells of a game, as in src/tools/table/result.h and src/core/scene.h.
 * Seats count from 1, and 0 is nobody.
 */
import type { Scalar } from "../rules/describe";

export interface Mark {
  name: string;
  /** Null for a switch that is on. */
  value: string | null;
}

/** A card or a piece. */
export interface Item {
  id: string;
  /** Null for a card that is face down. */
  name: string | null;
  card: boolean;
  owner: number;
  count: number;
  marks: Mark[];
}

export interface Zone {
  id: string;
  name: string;
  kind: "hand" | "pile" | "table";
  owner: number;
  /** From the top down. */
  cards: Item[];
}

export interface Space {
  id: string;
  name: string;
  /** On a grid. For hexes, `x` counts in halves. */
  x: number;
  y: number;
  dark: boolean;
  marks: Mark[];
  items: Item[];
  roads: { to: number; length: number }[];
}

export interface Board {
  name: string;
  kind: "squares" | "hexes" | "places";
  owner: number;
  spaces: Space[];
}

export interface Option {
  text: string;
  /** The ids of the things that it names. */
  about: string[];
}

export interface Scene {
  text: string | null;
  prompt: string | null;
  players: { id: string; marks: Mark[] }[];
  zones: Zone[];
  boards: Board[];
  options: Option[];
}

export interface Opening {
  title: string;
  score_label: string | null;
  rule_book: string | null;
  seed: string;
  index: string;
  /** Anything from anybody. */
  hides: boolean;
  seats: { name: string; agent: string; role: string | null; person: boolean }[];
  deck: Record<string, Scalar>[];
  events: string[];
}

export interface Move {
  turn: number;
  /** A move that is kept secret has no seat and no action. */
  seat: number;
  action: string | null;
  events: string[];
}

export interface Step {
  opening: Opening | null;
  /** So many of the earlier moves stand, and those of `log` follow. */
  kept: number;
  log: Move[];
  /** How many led to the scene. */
  moves: number;
  turn: number;
  mover: number;
  /** 0 sees everything. */
  viewer: number;
  scene: Scene | null;
  /** Unless 0: the option, from 1, that is hinted at or is played next. */
  pick: number;
  /** How many can be taken back. */
  choices: number;
  /** Another step follows unasked. */
  busy: boolean;
  ending: { words: string; seats: { won: boolean; score: number | null }[] } | null;
  error: string | null;
}
