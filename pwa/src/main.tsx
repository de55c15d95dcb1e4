import { render } from "preact";
import { App } from "./App";
import { drainClosedBattles } from "./phone";
import { keepOffline } from "./updates";
import "./styles/palette.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/results.css";
import "./styles/home.css";
import "./styles/battle.css";

render(<App />, document.getElementById("app") as HTMLElement);
void keepOffline();
// With no service worker to keep the app, the rest of it is fetched now, while there is a signal.
if (!navigator.serviceWorker) import("./engine/stateless").then(({ fetchRules }) => fetchRules()).catch(() => {});
drainClosedBattles();
