/** A grid of squares or hexes, or a map of places with its roads. */
import type { JSX } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import "./board.css";
import { Choice } from "./choosing";
import { layOut, type Layout } from "./layout";
import type { Board, Item, Opening, Space } from "./step";
import { capital, columnsOf, counted, markWords, spaceWords } from "./words";

interface Props {
  opening: Opening;
  board: Board;
}

/** The same words always get the same colour. */
function hueOf(words: string): number {
  const usual = [
    [/forest|wood|grass|fertile|meadow/i, 125],
    [/water|lake|sea|river/i, 205],
  ] as const;
  let hue = 0;

  for (let at = 0; at < words.length; at++) hue = (hue * 31 + words.charCodeAt(at)) % 360;
  return usual.find(([pattern]) => pattern.test(words))?.[1] ?? hue;
}

/** A piece shows its seat's number, so that colour is never the only sign of whose it is. */
function Thing({ item, named }: { item: Item; named: boolean }): JSX.Element {
  const { id, name, card, owner, count, marks } = item;

  return (
    <span
      class={card ? (name === null ? "play-tile play-back" : "play-tile") : "play-piece"}
      data-seat={owner || undefined}
      style={{ "--hue": hueOf(name ?? "") }}
      {...useContext(Choice).handle(id)}
    >
      {owner > 0 && <b>{owner}</b>}
      {(card || named || !owner) && name !== null && <span>{name}</span>}
      {count > 1 && <i>×{count}</i>}
      {marks.length > 0 && <i>*</i>}
    </span>
  );
}

function Roads({ board, layout }: { board: Board; layout: Layout }): JSX.Element {
  const lines = board.spaces.flatMap(({ roads }, from) =>
    roads.map(({ to, length }) => {
      const [a, b] = [layout.points[from], layout.points[to]];
      const both = board.spaces[to]?.roads.some((road) => road.to === from);

      if (!a || !b || (both && to <= from)) return null;

      const [x, y] = [(a.x + b.x) / 2, (a.y + b.y) / 2];
      const turn = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;

      return (
        <g key={`${from} ${to}`}>
          <line x1={a.x} y1={a.y} x2={b.x} y2={b.y} />
          {!both && (
            <path
              d="M-.05 -.07 .06 0 -.05 .07z"
              transform={`translate(${x} ${y}) rotate(${turn})`}
            />
          )}
          {length !== 1 && (
            <text transform={`translate(${x} ${y - (both ? -0.05 : 0.1)}) scale(0.01)`}>
              {length}
            </text>
          )}
        </g>
      );
    }),
  );

  return (
    <svg
      viewBox={`-0.5 -0.5 ${layout.width} ${layout.height}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {lines}
    </svg>
  );
}

function Spaces({ opening, board }: Props): JSX.Element {
  const { kind, spaces } = board;
  const choosing = useContext(Choice);
  const shape = JSON.stringify(spaces.map(({ x, y, roads }) => [x, y, roads]));
  const layout = useMemo(() => layOut(board), [kind, shape]);
  const lane = kind === "squares" && layout.height === 1;
  const kinds = new Set(
    spaces.flatMap(({ items }) => items.flatMap(({ card, name }) => (card ? [] : name))),
  );

  function drawn(space: Space, at: number): JSX.Element {
    const { id, name, dark, marks, items } = space;
    const terrain = marks.find((mark) => mark.name === "terrain")?.value;
    const words = spaceWords(opening, space, spaces);
    const columns = columnsOf(opening, items.find(({ card }) => card)?.name ?? null);
    const things = counted(items, false, choosing.open.value);
    const wide = kinds.size > 1 || things.some(({ card, owner }) => card || !owner);
    const across =
      kind === "places" ? (wide ? 2 : 3) : wide || lane ? 1 : Math.ceil(Math.sqrt(things.length));

    return (
      <div
        key={at}
        class={`play-space${dark ? " play-dark" : ""}${terrain ? " play-terrain" : ""}`}
        role="img"
        aria-label={words}
        title={[words, ...columns.map(markWords)].join("\n")}
        style={{
          "--x": layout.points[at]?.x,
          "--y": layout.points[at]?.y,
          "--hue": hueOf(terrain ?? ""),
          "--rows": Math.ceil(things.length / across) || 1,
        }}
        {...choosing.handle(id)}
      >
        <span class="play-name">{name}</span>
        <span class="play-things">
          {things.map((item, place) => (
            <Thing key={place} item={item} named={kinds.size > 1} />
          ))}
        </span>
        <span class="play-fields">
          {marks.map((mark) => (mark.name === "terrain" ? mark.value : markWords(mark))).join(", ")}
        </span>
      </div>
    );
  }

  return (
    <div
      class={`play-spaces play-${lane ? "lane" : kind}`}
      style={{ "--width": layout.width, "--height": layout.height }}
    >
      {kind === "places" && <Roads board={board} layout={layout} />}
      {spaces.map(drawn)}
    </div>
  );
}

export function BoardView({ opening, board }: Props): JSX.Element {
  const [listed, list] = useState(false);
  const { name, kind, spaces } = board;
  const worth = spaces.filter(
    ({ items, marks }) => kind === "places" || items.length + marks.length > 0,
  );

  return (
    <section class="play-board" aria-label={name}>
      <header>
        <h4>{capital(name)}</h4>
        <button class="quiet" aria-pressed={listed} onClick={() => list(!listed)}>
          In words
        </button>
      </header>
      <Spaces opening={opening} board={board} />
      {listed && (
        <ul>
          {worth.map((space, at) => (
            <li key={at}>{spaceWords(opening, space, spaces)}</li>
          ))}
          {worth.length === 0 && <li>Every space is empty.</li>}
        </ul>
      )}
    </section>
  );
}
