import "./base.css";
import { render } from "preact";

render(<h1>Evenhand</h1>, document.body);
