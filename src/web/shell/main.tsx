import "./base.css";
import "./shell.css";
import { render, type JSX } from "preact";
import { Elsewhere } from "./Elsewhere";
import { Frame } from "./Frame";
import { Start } from "./Start";
import { resume, screen } from "./screen";

function Page(): JSX.Element | null {
  const shown = screen.value;

  switch (shown.kind) {
    case "loading":
      return null;
    case "start":
      return <Start message={shown.message} />;
    case "elsewhere":
      return <Elsewhere id={shown.id} />;
    case "project":
      return <Frame key={shown.workbench.project.peek().id} workbench={shown.workbench} />;
  }
}

// A file that is dropped where nothing takes it would replace the page.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
render(<Page />, document.body.appendChild(document.createElement("div")));
void resume();
