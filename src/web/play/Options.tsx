/** The options of a choice as buttons, with a search among many. */
import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Choice, type Numbered } from "./choosing";

const SEARCHED_FROM = 13;
const MOST_SHOWN = 150;

function moveFocus(event: KeyboardEvent, list: HTMLElement): void {
  const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  const stops = [...list.querySelectorAll<HTMLElement>("input, li button")];
  const at = stops.findIndex((stop) => stop === event.target);

  if (!by || at < 0 || (event.target instanceof HTMLInputElement && event.key !== "ArrowDown"))
    return;
  event.preventDefault();
  stops.at((at + by) % stops.length)?.focus();
}

export function Options({ markedAs }: { markedAs: string }): JSX.Element {
  const choosing = useContext(Choice);
  const { options, marked, choose, typed, picked, eyed } = choosing;
  const list = useRef<HTMLUListElement>(null);
  const left = choosing.left.value;
  const shown = left.filter(({ position }, at) => at < MOST_SHOWN || position === marked);

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const exact = left.filter(
      ({ text }) => text.toLowerCase() === typed.value.trim().toLowerCase(),
    );
    const [only, another] = exact.length ? exact : left;

    if (event.key === "Escape") choosing.clear();
    else if (event.key === "Enter" && event.target instanceof HTMLInputElement && only && !another)
      choose?.(only.position);
    else moveFocus(event, event.currentTarget);
  }

  function drawn(option: Numbered, at: number): JSX.Element {
    const isMarked = option.position === marked;
    const eye = (): unknown => (eyed.value = option);
    const leave = (): unknown => (eyed.value = undefined);
    const words = [option.text, isMarked && <small key="mark"> {markedAs}</small>];

    return (
      <li key={option.position} aria-current={isMarked} onPointerMove={eye} onPointerLeave={leave}>
        {choose ? (
          <button
            tabIndex={at === 0 || isMarked ? 0 : -1}
            onClick={() => choose(option.position)}
            onFocus={(event) => event.currentTarget.matches(":focus-visible") && eye()}
            onBlur={leave}
          >
            {words}
          </button>
        ) : (
          <span>{words}</span>
        )}
      </li>
    );
  }

  useLayoutEffect(() => {
    const top = list.current?.querySelector<HTMLElement>("[aria-current=true]")?.offsetTop ?? 0;

    list.current?.scrollTo(0, top - list.current.clientHeight / 2);
  }, [choosing]);
  return (
    <div class="play-options" onKeyDown={onKeyDown}>
      {choose && options.length >= SEARCHED_FROM && (
        <input
          type="search"
          aria-label="Find an option"
          placeholder={`Find among ${options.length.toLocaleString("en")} options`}
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
      )}
      <ul ref={list} aria-label="Options">
        {shown.map(drawn)}
      </ul>
      {left.length === 0 && <p class="hint">No option has those words.</p>}
      {shown.length < left.length && (
        <p class="hint">
          There are {(left.length - shown.length).toLocaleString("en")} more.
          {choose && " Type a few letters, or point at the table, to find them."}
        </p>
      )}
      {picked.value.length > 0 && (
        <button class="quiet" onClick={() => choosing.clear()}>
          Show all {options.length} options
        </button>
      )}
    </div>
  );
}
