/** Lays what the engine says of a sheet over its rows and columns. */
import type { Version } from "../project/project";
import { pathOf, spotOf } from "../rules/describe";
import type { Load } from "../rules/useLoad";
import { headingsOf, type Sheet } from "./sheet";
import type { Column, Mark } from "./table";

const captions: Record<string, string> = {
  whole: "whole numbers",
  number: "numbers",
  switch: "yes or no",
  choice: "a choice",
};

function folded(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The game's cards, its tables, and then the project's other ones. */
export function sheetsOf(version: Version, load: Load): string[] {
  const faulty = spotOf(load.fault ?? "", version)?.file;
  const read = [...(load.about?.sheets ?? [])]
    .sort((one, other) => Number(!!one.table) - Number(!!other.table))
    .map(({ file }) => file);
  const named = faulty && faulty !== version.game ? [...read, faulty] : read;
  const present = named.filter((file) => version.files.has(pathOf(file)));
  const others = [...version.files.keys()].filter(
    (path) => /\.[ct]sv$/i.test(path) || path === version.deck,
  );

  return [
    ...new Set([...present, ...others.filter((path) => !present.map(pathOf).includes(path))]),
  ];
}

/** How each column was read, and what the game lets it hold. */
export function columnsOf(file: string, load: Load, sheet: Sheet): Column[] {
  const reading = load.about?.sheets?.find((one) => one.file === file);
  const declared = reading?.table ? [] : (load.about?.columns ?? []);

  return headingsOf(sheet).map((heading) => {
    const tidy = heading.replace(/\s+/g, " ");
    const { key, as = "" } = reading?.columns.find((column) => column.heading === tidy) ?? {};
    const rule = declared.find(({ name }) => name === key);

    return {
      caption: captions[as] ?? as,
      help: rule && `${rule.name}: ${rule.range}. ${rule.help}`,
    };
  });
}

/** The fault first. A sheet's doubts are known only once the game loads. */
export function marksOf(file: string, load: Load, sheet?: Sheet): Mark[] {
  const reading = load.about?.sheets?.find((one) => one.file === file);
  const headings = sheet ? headingsOf(sheet).map(folded) : [];
  const columnOf = (name = ""): number | undefined => {
    const heading = reading?.columns.find(({ key }) => key === name)?.heading ?? name;
    const at = headings.indexOf(folded(heading));

    return folded(heading) && at >= 0 ? at : undefined;
  };

  if (load.fault && load.version && !load.settingsAtFault) {
    const spot = spotOf(load.fault, load.version);
    const column = columnOf(spot?.text.split(":")[0]);

    return spot?.file === file ? [{ tone: "bad", text: spot.text, line: spot.line, column }] : [];
  }
  return (reading?.doubts ?? []).map(({ text, line, column }) => ({
    tone: "wary",
    text,
    line,
    column: columnOf(column),
  }));
}
