/** The manual's pages on Lua, or on a built-in game. They are our own text, so they may be drawn as HTML. */
import { Marked, type Token, type Tokens } from "marked";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import boards from "../../../docs/boards.md";
import checking from "../../../docs/checking.md";
import decks from "../../../docs/decks.md";
import battlefield from "../../../docs/games/battlefield.md";
import dogs from "../../../docs/games/dogs.md";
import lua from "../../../docs/lua.md";

const luaPages = { lua, boards, decks, checking };
const gamePages = { dogs, battlefield };

interface Section {
  /** As a link names it: "lua.md#zones". A page's first has no anchor. */
  id: string;
  page: string;
  heading: Tokens.Heading;
  body: Token[];
}

function sectionsOf(page: string, text: string): Section[] {
  const found: Section[] = [];

  for (const token of new Marked().lexer(text)) {
    if (token.type === "heading") {
      const heading = token as Tokens.Heading;
      const anchor = heading.text
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-");

      found.push({ id: found.length ? `${page}#${anchor}` : page, page, heading, body: [] });
    } else found.at(-1)?.body.push(token);
  }
  return found;
}

/** All of a section whose heading fits, and of others the paragraphs and rows that do. */
function matching(section: Section, words: string[]): Token[] {
  const fits = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));

  if (fits(section.heading.text)) return section.body;
  return section.body.flatMap((token) => {
    if (token.type !== "table") return fits(token.raw) ? [token] : [];

    const table = token as Tokens.Table;
    const rows = table.rows.filter((row) => fits(row.map((cell) => cell.text).join(" ")));

    return rows.length ? [{ ...table, rows }] : [];
  });
}

/** A table is too wide, so each row becomes a list. A link to any other page is plain words. */
function htmlOf(section: Section, body: Token[], sections: Section[]): string {
  const marked = new Marked({
    renderer: {
      table({ header, rows }): string {
        const cell = ({ tokens }: Tokens.TableCell, at: number): string => {
          const heading = at > 0 && header.length > 2 ? header[at]?.text : "";
          const label = heading ? `<span class="hint">${heading}:</span> ` : "";
          const text = this.parser.parseInline(tokens);

          return at ? text && `<dd>${label}${text}</dd>` : `<dt>${text}</dt>`;
        };

        return rows.map((row) => `<dl>${row.map(cell).join("")}</dl>`).join("");
      },
      link({ href, tokens }): string {
        const id = href.startsWith("#") ? section.page + href : href;
        const text = this.parser.parseInline(tokens);

        return sections.some((one) => one.id === id)
          ? `<a href="#" data-to="${id}">${text}</a>`
          : text;
      },
    },
  });

  return marked.parser([{ ...section.heading, depth: section.heading.depth > 1 ? 3 : 2 }, ...body]);
}

/** Without a built-in `game`, the pages on Lua. */
export function Reference({ game }: { game?: string }): JSX.Element | null {
  const sections = useMemo(() => {
    const texts = game
      ? Object.entries(gamePages).filter(([name]) => name === game)
      : Object.entries(luaPages);

    return texts.flatMap(([name, text]) => sectionsOf(`${name}.md`, text));
  }, [game]);
  const [query, setQuery] = useState("");
  const [wanted, setWanted] = useState<{ id: string; focus: boolean }>();
  const pages = useRef<HTMLDivElement>(null);
  const shown = useMemo(() => {
    const words = query.toLowerCase().split(" ").filter(Boolean);

    return sections.flatMap((section) => {
      const body = matching(section, words);

      return body.length ? [{ id: section.id, __html: htmlOf(section, body, sections) }] : [];
    });
  }, [sections, query]);
  const visit = (id: string, focus: boolean): void => {
    setQuery("");
    setWanted({ id, focus });
  };
  const follow = (event: MouseEvent): void => {
    const id = (event.target as Element).closest("a")?.dataset.to;

    if (id === undefined) return;
    event.preventDefault();
    visit(id, true);
  };

  useLayoutEffect(() => pages.current?.scrollTo(0, 0), [query]);
  useLayoutEffect(() => {
    const section = pages.current?.querySelector<HTMLElement>(`[data-id="${wanted?.id ?? ""}"]`);

    if (section) pages.current?.scrollTo(0, section.offsetTop);
    if (wanted?.focus) section?.focus({ preventScroll: true });
  }, [wanted]);
  if (!sections.length) return null;
  return (
    <div class="reference">
      <div class="toolbar">
        <input
          type="search"
          aria-label="Search the reference"
          placeholder="Search"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <select
          aria-label="Go to a topic"
          onChange={(event) => visit(event.currentTarget.value, false)}
        >
          {sections.map(({ id, heading }) => (
            <option key={id} value={id}>
              {"\u2003".repeat(heading.depth - 1) + heading.text.replaceAll("`", "")}
            </option>
          ))}
        </select>
      </div>
      <div
        ref={pages}
        class="pages"
        role="region"
        aria-label="Reference"
        tabIndex={0}
        onClick={follow}
      >
        {shown.map((section) => (
          <section
            key={section.id}
            data-id={section.id}
            tabIndex={-1}
            dangerouslySetInnerHTML={section}
          />
        ))}
        {!shown.length && <p class="empty">Nothing in the reference has all of those words.</p>}
      </div>
    </div>
  );
}
