import { gameArguments, type Version } from "../project/project";
import { ask, describe, messageOf, type Description } from "../rules/describe";
import { addSheet, freePath, sameGame, storeSheet } from "./store";

interface NewSheet {
  text: string;
  /** Left out if the cards are in the game's code. */
  original?: string;
}

function withSettings(version: Version, texts: readonly string[]): Version {
  const settings = new Map(Object.entries(version.settings));

  for (const text of texts) {
    const [, key, value] = /^((?:\\.|[^\\=])+)=(.*)$/s.exec(text) ?? [];

    if (key === undefined || value === undefined) throw new Error(`"${text}" is not KEY=VALUE`);
    settings.delete(key);
    settings.set(key, value);
  }
  return { ...version, settings: Object.fromEntries(settings) };
}

function without(version: Version, unwanted: (key: string, value: string) => boolean): Version {
  const kept = Object.entries(version.settings).filter(([key, value]) => !unwanted(key, value));

  return { ...version, settings: Object.fromEntries(kept) };
}

function isDefault(about: Description, key: string, value: string): boolean {
  return key === "players"
    ? value === String(about.usual_players)
    : about.rules.some((rule) => rule.name === key && rule.value === rule.default);
}

/** Cards that are listed in a script have no sheet, so their changes stay settings. */
async function intoSheets(version: Version): Promise<Version> {
  const { stdout } = await ask(["--rewrite", ...gameArguments(version)], version.files);
  let next = without(version, (key) => /^card\./i.test(key));

  for (const { text, original } of JSON.parse(stdout) as NewSheet[]) {
    if (original !== undefined) next = await storeSheet(next, original, text);
    else if (version.files.has(version.game)) return version;
    else next = addSheet(next, freePath(next, "cards"), text);
  }
  return next;
}

/** The version that is this one with each KEY=VALUE, as for --set, made part of it. */
export async function adopt(version: Version, settings: readonly string[]): Promise<Version> {
  try {
    const tried = withSettings(version, settings);
    const wanted = await describe(tried);
    const next = await intoSheets(without(tried, (key, value) => isDefault(wanted, key, value)));

    if (!sameGame(wanted, await describe(next)))
      throw new Error(
        "written into the sheet, it would give other cards than those that were tried; " +
          "make the change yourself, in Cards",
      );
    return next;
  } catch (error) {
    throw new Error(`Cannot adopt ${settings.join(", ")}: ${messageOf(error)}`, { cause: error });
  }
}
