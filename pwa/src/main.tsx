import { render } from "preact";
import { App } from "./App";
import { drainClosedBattles, onWaking } from "./phone";
import { learnAddresses } from "./reach/addresses";
import { saveAgain } from "./remembered";
import { allowTranslation } from "./translation/allowTranslation";
import { keepOffline } from "./updates";
import "./styles/palette.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/results.css";
import "./styles/home.css";
import "./styles/battle.css";
import "./styles/large-text.css";
import "./styles/sideways.css";

const root = document.getElementById("app") as HTMLElement;
render(<App />, root);
allowTranslation(root);
void keepOffline();
// With no service worker to keep the app, the rest of it is fetched now, while there is a signal.
if (!navigator.serviceWorker) import("./engine/stateless").then(({ fetchRules }) => fetchRules()).catch(() => {});
drainClosedBattles();
onWaking(saveAgain);
// They are needed just when the server cannot be asked.
learnAddresses().catch(() => {});
