/** The referee's screens, fetched as one file. */

import "./desk.css";
import "./board.css";
import "./paper.css";

export { Board } from "./Board";
export { Desk } from "./Desk";
export { Print } from "./Print";
export { Report } from "./Report";
