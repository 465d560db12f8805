/** A choice in the making: the things pointed at on the table, and the options that they leave. */
import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import type { Option } from "./step";

export interface Numbered extends Option {
  /** Among all the options, from 0. */
  position: number;
}

export class Choosing {
  readonly picked = signal<readonly string[]>([]);
  readonly typed = signal("");
  /** The option under the pointer or the keyboard's focus. */
  readonly eyed = signal<Option | undefined>(undefined);

  readonly left = computed((): Numbered[] => {
    const words = this.typed.value.toLowerCase().split(/\s+/);
    const picked = this.picked.value;

    return this.options
      .map((option, position) => ({ ...option, position }))
      .filter(({ about }) => picked.every((id) => about.includes(id)))
      .filter(({ text }) => words.every((word) => text.toLowerCase().includes(word)));
  });

  /** The things that can be pointed at. */
  readonly open = computed(
    () => new Set(this.choose ? this.left.value.flatMap(({ about }) => about) : []),
  );

  /** `marked` is hinted at or is played next. Without `choose`, the options are only to be read. */
  constructor(
    readonly options: readonly Option[],
    readonly marked?: number,
    readonly choose?: (position: number) => void,
  ) {}

  /** Makes the move as soon as only one is left. */
  point(id: string): void {
    const picked = this.picked.value;

    if (picked.includes(id)) {
      this.picked.value = picked.filter((other) => other !== id);
      return;
    }
    this.picked.value = [...picked, id];

    const [first, second] = this.left.value;

    if (first && !second) this.choose?.(first.position);
  }

  clear(): void {
    this.picked.value = [];
    this.typed.value = "";
  }

  /** The attributes of a thing on the table. The options are the keyboard's way to the same moves. */
  handle(id: string): { "data-state"?: string; onClick?: (event: Event) => void } {
    const shown = this.eyed.value ?? this.options[this.marked ?? -1];
    const open = this.open.value.has(id);
    const states = [
      open && "open",
      this.picked.value.includes(id) && "picked",
      shown?.about.includes(id) && "eyed",
    ];
    const onClick = (event: Event): void => {
      event.stopPropagation();
      this.point(id);
    };

    return {
      "data-state": states.filter(Boolean).join(" ") || undefined,
      onClick: open ? onClick : undefined,
    };
  }
}

export const Choice = createContext(new Choosing([]));
