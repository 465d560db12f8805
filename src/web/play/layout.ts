/** Where a board's spaces are drawn, in units of one space. A map has no positions of its own. */
import type { Board, Space } from "./step";

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  /** The top left corner of each space. */
  points: Point[];
  width: number;
  height: number;
}

/** A larger map is laid out in rows. */
const MOST_PLACES = 200;
const ROUNDS = 150;
const HEX_ROW = 0.75;

function neighboursOf(spaces: readonly Space[]): number[][] {
  const sets = spaces.map(() => new Set<number>());

  spaces.forEach(({ roads }, from) => {
    for (const { to } of roads.filter((road) => road.to !== from)) {
      sets[from]?.add(to);
      sets[to]?.add(from);
    }
  });
  return sets.map((set) => [...set]);
}

/** Row after row, turning at each end, as on a board of snakes and ladders. */
function winding(count: number): Point[] {
  const width = count <= 7 ? count : Math.ceil(Math.sqrt(1.5 * count));

  return Array.from({ length: count }, (_, at) => {
    const y = Math.floor(at / width);

    return { x: y % 2 ? width - 1 - (at % width) : at % width, y };
  });
}

/** Clockwise round the edge of a rectangle. */
function ring(count: number): Point[] {
  const half = Math.ceil(count / 2);
  const down = Math.max(1, Math.floor(0.4 * half));
  const across = half - down;

  return Array.from({ length: count }, (_, at) => {
    const along = at % half;
    const x = Math.min(along, across);

    return at < half ? { x, y: along - x } : { x: across - x, y: down - (along - x) };
  });
}

/** Undefined unless the places form one line or one loop. */
function track(neighbours: number[][]): Point[] | undefined {
  const end = neighbours.findIndex((next) => next.length < 2);
  const order = new Map<number, number>();

  if (neighbours.some((next) => next.length > 2)) return undefined;
  for (let at: number | undefined = Math.max(0, end); at !== undefined;) {
    order.set(at, order.size);
    at = neighbours[at]?.find((next) => !order.has(next));
  }
  if (order.size < neighbours.length) return undefined;

  const points = (end < 0 ? ring : winding)(order.size);

  return neighbours.flatMap((_, at) => points[order.get(at) ?? 0] ?? []);
}

function stepsFrom(start: number, neighbours: number[][]): Map<number, number> {
  const steps = new Map([[start, 0]]);

  for (const [at, count] of steps)
    for (const next of neighbours[at] ?? []) if (!steps.has(next)) steps.set(next, count + 1);
  return steps;
}

/** Moves two points towards lying `wanted` apart, by that share of the way. */
function pull(one: Point, other: Point, now: number, wanted: number, share: number): void {
  const part = (share * (now - wanted)) / (2 * Math.max(now, 1e-6));
  const x = part * (one.x - other.x);
  const y = part * (one.y - other.y);

  Object.assign(one, { x: one.x - x, y: one.y - y });
  Object.assign(other, { x: other.x + x, y: other.y + y });
}

/** Turns the points so that they spread from left to right, as a screen does. */
function levelled(points: Point[]): Point[] {
  const mean = (of: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const middle = { x: mean(({ x }) => x), y: mean(({ y }) => y) };
  const both = mean(({ x, y }) => (x - middle.x) * (y - middle.y));
  const lean = mean(({ x, y }) => (x - middle.x) ** 2 - (y - middle.y) ** 2);
  const angle = Math.atan2(2 * both, lean) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];

  return points.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}

/** Places lie about as far apart as the number of roads between them, and none covers another. */
function spread(neighbours: number[][]): Point[] {
  const steps = neighbours.map((_, at) => stepsFrom(at, neighbours));
  const far = 1 + Math.max(...steps.map((each) => Math.max(...each.values())));
  const pairs = steps.flatMap((each, one) =>
    Array.from({ length: one }, (_, other) => ({ one, other, apart: each.get(other) ?? far })),
  );
  const eachPair = (points: Point[], act: (a: Point, b: Point, apart: number) => void): void => {
    for (const { one, other, apart } of pairs) {
      const [a, b] = [points[one], points[other]];

      if (a && b) act(a, b, apart);
    }
  };
  const start = steps.map((_, at) => ({
    x: far * Math.cos(2.4 * at),
    y: far * Math.sin(2.4 * at),
  }));

  for (let round = 0; round < ROUNDS; round++) {
    const heat = far ** 2 * (0.02 / far ** 2) ** (round / ROUNDS);

    eachPair(start, (a, b, apart) =>
      pull(a, b, Math.hypot(a.x - b.x, a.y - b.y), apart, Math.min(1, heat / apart ** 2)),
    );
  }

  const points = levelled(start);

  for (let round = 0; round < ROUNDS; round++)
    eachPair(points, (a, b) => {
      const now = Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

      if (now < 1) pull(a, b, now, 1, 1);
    });
  return points;
}

function pointsOf({ kind, spaces }: Board): Point[] {
  if (kind === "squares") return spaces;
  if (kind === "hexes") return spaces.map(({ x, y }) => ({ x: x / 2, y: y * HEX_ROW }));

  const neighbours = neighboursOf(spaces);
  const loose = spaces.length > MOST_PLACES || neighbours.every((next) => next.length === 0);

  return track(neighbours) ?? (loose ? winding(spaces.length) : spread(neighbours));
}

export function layOut(board: Board): Layout {
  const points = pointsOf(board);
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];

  return {
    points: points.map(({ x, y }) => ({ x: x - left, y: y - top })),
    width: Math.max(...xs) - left + 1,
    height: Math.max(...ys) - top + 1,
  };
}
