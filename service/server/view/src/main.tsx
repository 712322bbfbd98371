import { render } from "preact";
import { Gate } from "./ui/gate.js";

render(<Gate />, document.body);
