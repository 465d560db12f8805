import { autocompletion, completionKeymap, acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { lintGutter, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { Prec, type Extension, type Text } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  hoverTooltip,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Description } from "./describe";
import "./editor.css";
import { complete, explain } from "./names";
import type { Problem } from "./problems";

interface Props {
  text: string;
  about: Description | undefined;
  problems: readonly Problem[];
  /** Each new one takes the cursor to its line. */
  target: { line?: number } | undefined;
  change: (text: string) => void;
  check: () => void;
}

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--link)", fontWeight: "600" },
  { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.number, color: "var(--wary)" },
  { tag: tags.standard(tags.variableName), color: "var(--link)" },
]);

function extensions(props: () => Props): Extension {
  return [
    lintGutter(),
    lineNumbers(),
    history(),
    EditorView.lineWrapping,
    // A fault that appears below the editor must not cover the line that is being typed.
    EditorView.cursorScrollMargin.of({ x: 5, y: 90 }),
    highlightActiveLine(),
    highlightSpecialChars(),
    highlightSelectionMatches(),
    bracketMatching(),
    indentOnInput(),
    indentUnit.of("    "),
    search({ top: true }),
    StreamLanguage.define(lua),
    syntaxHighlighting(colours),
    // Enter stays a new line: a name of the designer's own may well start as one of ours does.
    autocompletion({
      override: [(context): ReturnType<typeof complete> => complete(context, props().about)],
      defaultKeymap: false,
      icons: false,
      interactionDelay: 0,
    }),
    Prec.high(keymap.of(completionKeymap.filter(({ key }) => key !== "Enter"))),
    keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab]),
    keymap.of([{ key: "Mod-Enter", run: (): boolean => (props().check(), true) }]),
    keymap.of([...defaultKeymap, ...searchKeymap, ...historyKeymap]),
    hoverTooltip((view, place) => explain(view, place, props().about)),
    EditorView.contentAttributes.of({ "aria-label": "Rules in Lua" }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged && !state.doc.eq(state.toText(props().text)))
        props().change(state.doc.toString());
    }),
  ];
}

function diagnosticsOf(doc: Text, problems: readonly Problem[]): Diagnostic[] {
  return problems.flatMap(({ spot, inScript, tone, text: message }): Diagnostic[] => {
    if (!inScript || !spot?.line) return [];

    const { from, to, text } = doc.line(Math.min(spot.line, doc.lines));
    const severity = tone === "bad" ? "error" : "warning";

    return [{ from: from + text.length - text.trimStart().length, to, severity, message }];
  });
}

export function Editor(props: Props): JSX.Element {
  const { text, problems, target } = props;
  const element = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const latest = useRef(props);

  latest.current = props;
  useLayoutEffect(() => {
    const parent = element.current ?? undefined;
    const change = (typed: string): void => {
      latest.current = { ...latest.current, text: typed };
      latest.current.change(typed);
    };

    view.current = new EditorView({
      parent,
      doc: text,
      extensions: extensions(() => ({ ...latest.current, change })),
    });
    return (): void => view.current?.destroy();
  }, []);
  useLayoutEffect(() => {
    const state = view.current?.state;

    if (state && !state.doc.eq(state.toText(text)))
      view.current?.dispatch({ changes: { from: 0, to: state.doc.length, insert: text } });
  }, [text]);
  useEffect(() => {
    const state = view.current?.state;

    if (state) view.current?.dispatch(setDiagnostics(state, diagnosticsOf(state.doc, problems)));
  }, [problems]);
  useLayoutEffect(() => {
    if (!view.current || !target?.line) return;

    const { doc } = view.current.state;
    const anchor = doc.line(Math.min(target.line, doc.lines)).from;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });

    view.current.dispatch({ selection: { anchor }, effects });
    view.current.focus();
  }, [target]);
  return <div ref={element} class="editor" />;
}
