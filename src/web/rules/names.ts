/** Completion and help in the editor, from the file that describes the engine to other editors. */
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import type { EditorView, Tooltip } from "@codemirror/view";
import definitions from "../../../examples/starter/evenhand.d.lua";
import type { Description } from "./describe";

interface Name extends Completion {
  /** What comes before it: "", "zone.", ":" for any object's method, or "." for its field. */
  after: string;
  info?: string;
}

function defined(): Name[] {
  const found: Name[] = [];
  let help: string[] = [];

  for (const line of definitions.split("\n")) {
    const call = /^function (?:(\w+)([.:]))?(\w+)(\(.*\))/.exec(line);
    const global = /^(\w+) = /.exec(line)?.[1];
    const info = help.join(" ") || undefined;

    if (call?.[3]) {
      const after = call[2] === ":" ? ":" : call[1] ? `${call[1]}.` : "";

      found.push({ after, label: call[3], detail: call[4], info, type: "function" });
    } else if (global) found.push({ after: "", label: global, info, type: "variable" });
    if (/^---[^@]/.test(line)) help.push(line.slice(3));
    else if (!line.startsWith("---")) help = [];
  }
  return found;
}

const engineNames = defined();

function gameNames(about?: Description): Name[] {
  const named = (after: string, { name, help }: { name: string; help: string }): Name => ({
    after,
    label: name,
    info: help || undefined,
    type: "property",
  });

  return [
    ...(about?.rules ?? []).map((rule) => named("rules.", rule)),
    ...(about?.columns ?? []).map((column) => named("card.", column)),
  ];
}

/** Those that may stand at a place where a word starts. */
function namesAt(state: EditorState, from: number, about?: Description): Name[] {
  const before = state.sliceDoc(state.doc.lineAt(from).from, from);
  const after = /:$|(?<!\.)\b\w+\.$|(?<!\.)\.$/.exec(before)?.[0] ?? "";
  const token = syntaxTree(state).resolveInner(from, 1).name;

  if (/comment|string/.test(token)) return [];
  return [...engineNames, ...gameNames(about)].filter((name) => name.after === after);
}

export function complete(context: CompletionContext, about?: Description): CompletionResult | null {
  const word = context.matchBefore(/[.:]\w*|\w{2,}/);

  if (!word && !context.explicit) return null;

  const from = context.matchBefore(/\w*/)?.from ?? context.pos;

  return { from, options: namesAt(context.state, from, about), validFor: /^\w*$/ };
}

export function explain(view: EditorView, place: number, about?: Description): Tooltip | null {
  const word = view.state.wordAt(place);

  if (!word) return null;

  const label = view.state.sliceDoc(word.from, word.to);
  const names = namesAt(view.state, word.from, about).filter((name) => name.label === label);
  const dom = Object.assign(document.createElement("div"), { className: "explained" });

  for (const { detail = "", info = "" } of names)
    dom.append(
      Object.assign(document.createElement("code"), { textContent: label + detail }),
      info,
    );
  return names.length
    ? { pos: word.from, end: word.to, above: true, create: () => ({ dom }) }
    : null;
}
