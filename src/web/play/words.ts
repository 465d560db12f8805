/** The things of a scene in words, and like things counted together. */
import type { Item, Mark, Opening, Space } from "./step";

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function seatName({ seats }: Opening, seat: number): string {
  return seats[seat - 1]?.name ?? "";
}

export function markWords({ name, value }: Mark): string {
  return value === null ? name : `${name} ${value}`;
}

/** The columns of a card's row that say something. */
export function columnsOf({ deck }: Opening, card: string | null): Mark[] {
  return Object.entries(deck.find((row) => row.card === card) ?? {})
    .filter(([name, value]) => value && name !== "card" && name !== "copies")
    .map(([name, value]) => ({ name, value: value === true ? null : `${value}` }));
}

/**
 * Like things become one with a count, unless they are `open` to be chosen one by one.
 * With `ordered`, only those that lie together do.
 */
export function counted(
  items: readonly Item[],
  ordered: boolean,
  open?: ReadonlySet<string>,
): Item[] {
  const groups: { look: string; item: Item }[] = [];

  for (const item of items) {
    const { id, name, owner, marks } = item;
    const look = JSON.stringify([open?.has(id) && id, name, owner, marks]);
    const like = (ordered ? groups.slice(-1) : groups).find((group) => group.look === look);

    if (like) like.item.count += item.count;
    else groups.push({ look, item: { ...item } });
  }
  return groups.map(({ item }) => item);
}

export function itemWords(opening: Opening, { name, owner, count, marks }: Item): string {
  return [
    owner > 0 && `${seatName(opening, owner)}’s`,
    name ?? "face-down card",
    count > 1 && `×${count}`,
    marks.length > 0 && `(${marks.map(markWords).join(", ")})`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** `all` are the spaces of its board. */
export function spaceWords(opening: Opening, space: Space, all: readonly Space[]): string {
  const roads = space.roads.map(
    ({ to, length }) => `${all[to]?.name ?? ""}${length === 1 ? "" : ` (${length})`}`,
  );
  const parts = [
    counted(space.items, true).map((item) => itemWords(opening, item)),
    space.marks.map(markWords),
    roads.length ? [`leads to ${roads.join(", ")}`] : [],
  ].filter((part) => part.length > 0);

  return `${space.name}: ${parts.map((part) => part.join(", ")).join("; ") || "empty"}`;
}
