/** The table: what all share, and then each player's numbers, cards and boards. */
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { BoardView } from "./BoardView";
import { Choice } from "./choosing";
import "./scene.css";
import type { Item, Mark, Opening, Scene, Step, Zone } from "./step";
import { capital, columnsOf, counted, itemWords, markWords } from "./words";

/** How many cards a zone shows until it is spread out, besides those that can be chosen. */
const SHOWN = { hand: 24, table: 12, pile: 1 };

interface Props {
  opening: Opening;
  scene: Scene;
  step: Step;
}

function Marks({ marks }: { marks: readonly Mark[] }): JSX.Element {
  return (
    <span class="play-marks">
      {marks.map(({ name, value }, at) => (
        <span key={at}>
          {name} <b>{value}</b>{" "}
        </span>
      ))}
    </span>
  );
}

/** The count of a zone's only kind of card is the zone's own, which its heading gives. */
function Card({
  opening,
  card,
  alone,
}: {
  opening: Opening;
  card: Item;
  alone: boolean;
}): JSX.Element {
  const columns = columnsOf(opening, card.name);
  const words = itemWords(opening, card);

  return (
    <li
      class={card.name === null ? "play-card play-back" : "play-card"}
      aria-label={words}
      title={[words, ...columns.map(markWords)].join("\n")}
      {...useContext(Choice).handle(card.id)}
    >
      <strong>{card.name?.replaceAll("_", " ")}</strong>
      <Marks marks={[...card.marks, ...columns]} />
      {card.count > 1 && !(alone && card.name) && <i>×{card.count}</i>}
    </li>
  );
}

function ZoneView({ opening, zone }: { opening: Opening; zone: Zone }): JSX.Element {
  const [spread, setSpread] = useState(false);
  const choosing = useContext(Choice);
  const open = choosing.open.value;
  const cards = counted(zone.cards, true, open);
  const most = SHOWN[/^(discard|trash)/i.test(zone.name) ? "pile" : zone.kind];
  const few = cards.filter(({ id }, at) => at < most || open.has(id));
  const total = (some: Item[]): number => some.reduce((sum, { count }) => sum + count, 0);

  return (
    <section class="play-zone" aria-label={zone.name} {...choosing.handle(zone.id)}>
      <h4>
        {capital(zone.name)} {total(cards) > 1 && <span>({total(cards)})</span>}
      </h4>
      <ul>
        {(spread ? cards : few).map((card, at) => (
          <Card key={at} opening={opening} card={card} alone={cards.length === 1} />
        ))}
        {cards.length === 0 && <li class="play-card play-none">empty</li>}
        {few.length < cards.length && (
          <li>
            <button
              class="quiet"
              aria-expanded={spread}
              onClick={(event) => {
                event.stopPropagation();
                setSpread(!spread);
              }}
            >
              {spread ? "Fewer" : `+${total(cards) - total(few)}`}
            </button>
          </li>
        )}
      </ul>
    </section>
  );
}

function Holdings({ opening, scene, owner }: Props & { owner: number }): JSX.Element {
  const boards = scene.boards.filter((board) => board.owner === owner);
  const zones = scene.zones.filter((zone) => zone.owner === owner);

  return (
    <>
      {boards.map((board, at) => (
        <BoardView key={at} opening={opening} board={board} />
      ))}
      {zones.length > 0 && (
        <div class="play-zones">
          {zones.map((zone, at) => (
            <ZoneView key={at} opening={opening} zone={zone} />
          ))}
        </div>
      )}
    </>
  );
}

function Seat(props: Props & { seat: number }): JSX.Element | null {
  const { opening, scene, step, seat } = props;
  const choosing = useContext(Choice);
  const listing = opening.seats[seat - 1];
  const player = scene.players[seat - 1];

  if (!listing || !player) return null;

  const who = listing.person ? (seat === step.viewer ? "you" : "a person") : listing.agent;

  return (
    <section
      class="play-seat"
      aria-label={listing.name}
      data-seat={seat}
      data-moves={step.mover === seat}
    >
      <header {...choosing.handle(player.id)}>
        <b class="play-disc" aria-hidden="true">
          {seat}
        </b>
        <h3>{capital(listing.name)}</h3>
        <span class="hint">{[who, listing.role].filter(Boolean).join(", ")}</span>
        {step.mover === seat && <span class="play-flag">to move</span>}
        {step.ending?.seats[seat - 1]?.won && <span class="play-flag">won</span>}
        <Marks marks={player.marks} />
      </header>
      <Holdings {...props} owner={seat} />
    </section>
  );
}

/** The viewer's seat comes first. */
export function SceneView(props: Props): JSX.Element {
  const { scene, step } = props;
  const count = scene.players.length;
  const seats = scene.players.map((_, at) => ((Math.max(0, step.viewer - 1) + at) % count) + 1);

  return (
    <>
      <div
        class="play-shared"
        style={{ "--boards": scene.boards.filter(({ owner }) => !owner).length }}
      >
        {scene.text && <pre>{scene.text.trimEnd()}</pre>}
        <Holdings {...props} owner={0} />
      </div>
      <div class="play-seats">
        {seats.map((seat) => (
          <Seat key={seat} {...props} seat={seat} />
        ))}
      </div>
    </>
  );
}
